"""Where the page's sources are, and the texts in them."""

import re
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).parent / "static"

_WORDING = re.compile(r'\b(?:tr|N_)\(\s*"([^"\\]+)"')


def wordings() -> Iterator[str]:
    """Those that the page's scripts pass to their own `tr` or `N_`."""
    for script in sorted(FOLDER.glob("*.js")):
        yield from _WORDING.findall(script.read_text("utf-8"))
