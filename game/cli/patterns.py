"""File name patterns such as `*.txt`, where no shell has expanded them."""

import glob


def matching_paths(pattern: str) -> list[str]:
    """In sorted order. Only `*` and `?` are wildcards, and a text with neither matches nothing."""
    if "*" not in pattern and "?" not in pattern:
        return []
    return sorted(glob.glob(pattern.replace("[", "[[]")))  # noqa: PTH207
