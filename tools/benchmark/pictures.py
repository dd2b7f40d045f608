"""How well pictures are read: `python -m tools.benchmark.pictures [FOLDER]`.

FOLDER holds pictures and `labels.jsonl`, a line for each with its `file` and its true `board`,
which is null for a picture that should be refused. Without a folder, the pictures are drawn on
the spot, in every style of `other_games`.
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

from PIL import Image

from game.engine import InputError
from game.extras.screenshots.reader import read_picture
from game.extras.screenshots.reading import numbered
from game.storage.files_in import load_picture
from game.storage.pictures import PictureError
from tools.benchmark import other_games
from tools.benchmark.measure import markdown, timed

Labelled = tuple[str, Image.Image, other_games.Rows | None]

# The share that is cleared, the tiles that are lit up, and whether there is a cursor.
_MOMENTS = (0.0, 0, False), (0.2, 2, False), (0.4, 1, True), (0.7, 0, False)


def labelled(folder: Path) -> Iterator[Labelled]:
    for line in (folder / "labels.jsonl").read_text("utf-8").splitlines():
        label = json.loads(line)
        yield label["file"], load_picture(folder / label["file"]), label["board"]


def drawn(seed: int) -> Iterator[Labelled]:
    for name, style in other_games.STYLES.items():
        for cleared, selected, cursor in _MOMENTS:
            seed += 1
            board = other_games.random_board(style, seed, cleared)
            shot = other_games.screenshot(style, board, seed, selected, cursor)
            yield f"{name} {cleared:.0%}", shot.picture, board


def scores(pictures: Iterable[Labelled], scale: float | None) -> dict[str, str]:
    seconds, missed, sure, wrong_and_sure = [], [], 0, 0
    for name, picture, board in pictures:
        shown = other_games.degraded(picture, scale) if scale else picture
        (is_exact, is_sure), took = timed(_outcome, shown, board)
        seconds.append(took)
        missed += [name] * (not is_exact)
        sure += is_sure
        wrong_and_sure += is_sure and not is_exact
    return {
        "Pictures": f"{scale:.0%}, JPEG" if scale else "as they are",
        "Exact": f"{len(seconds) - len(missed)} of {len(seconds)}",
        "Sure": str(sure),
        "Wrong and sure": str(wrong_and_sure),
        "Median": f"{median(seconds):.1f} s",
        "Longest": f"{max(seconds):.1f} s",
        "Missed": ", ".join(missed),
    }


def _outcome(picture: Image.Image, board: other_games.Rows | None) -> tuple[bool, bool]:
    try:
        reading = read_picture(picture)
    except PictureError:
        return board is None, False
    return board is not None and reading.board == numbered(board), reading.is_sure


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.pictures", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="for the pictures that are drawn")
    args = parser.parse_args()
    try:
        pictures = list(labelled(args.folder) if args.folder else drawn(args.seed))
    except (OSError, ValueError, KeyError, InputError) as error:
        parser.error(f"the labelled pictures cannot be read: {error}")
    if not pictures:
        parser.error("labels.jsonl is empty")
    print(markdown([scores(pictures, scale) for scale in (None, 1.25, 1.5)]))


if __name__ == "__main__":
    main()
