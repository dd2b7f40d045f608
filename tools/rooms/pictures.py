"""Pictures of every state of the guests' page, to look at.

`python -m tools.rooms.pictures FOLDER [NAME...]` writes a sheet for each walk, language and way up.
"""

import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from io import BytesIO
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.engine import Board
from tools.rooms.guests import Guest, blocked_pair, served, winning_line
from tools.rooms.phones import ON_ITS_SIDE, UPRIGHT, Phone, chromium

Look = Callable[[int], None]

_WORDS = """\
apple,苹果
responsibility,n. 责任；职责；义务；负担；可信赖性
rain,雨
look forward to,期待；盼望
internationalization,国际化
take something into consideration,把某事考虑进去并且认真对待它
moon,月亮
library,图书馆
brave,adj. 勇敢的；无畏的；华丽的 v. 勇敢面对
because,因为
umbrella,雨伞
seven,七
"""


def party(phone: Phone, look: Look) -> None:
    flags = "--ai", "snail", "--games", "2", "--seed", "3", "--specials", "ice,crate,lock,stack"
    with served(*flags) as room, closing(Guest(room.socket)) as friend:
        phone.page.goto(room.url)
        look(300)
        phone.join(room.url, "Grandmother")
        friend.join("小明")
        look(900)
        phone.tap(((3, 1), (3, 4)), board="#practice")
        look(450)
        phone.page.tap("#open-menu")
        look(200)
        phone.page.tap("#close-menu")
        phone.page.tap("#ready")
        look(600)
        cells = friend.receive("board")["cells"]
        look(900)
        phone.tap(blocked_pair(cells))
        look(300)
        moves = winning_line(cells)
        phone.tap(*moves[:9])
        look(2_500)
        friend.play(moves)
        friend.send("ready")
        look(2_000)
        phone.begin()
        phone.settle()
        phone.tap(*winning_line(friend.receive("board")["cells"]))
        look(4_500)


def lesson(phone: Phone, look: Look) -> None:
    """A latecomer to a class of thirty."""
    with TemporaryDirectory() as folder, ExitStack() as stack:
        (words := Path(folder, "words.csv")).write_text(_WORDS, "utf-8")
        room = stack.enter_context(served("--faces", str(words), "--players", "29", "--seed", "1"))
        pupils = [stack.enter_context(closing(Guest(room.socket))) for _ in range(29)]
        for pupil in pupils:
            pupil.join("Christopher")
        moves = winning_line(pupils[0].receive("board")["cells"])
        phone.join(room.url, "王小红")
        look(900)
        phone.page.tap("[data-tab=watch]")
        look(300)
        pupils[0].play(moves)
        for pupil in pupils:
            pupil.send("ready")
        look(900)
        phone.begin()
        cells = pupils[0].receive("board")["cells"]
        look(900)
        phone.tap(blocked_pair(cells))
        look(300)
        board, moves = Board.from_cells(cells), winning_line(cells)
        longest = next(cell for cell in board.tiles if board.word_at(cell) == "2a")
        phone.tap((longest,))
        look(2_400)
        phone.tap((next(cell for cell in board.tiles if board.word_at(cell) == "3q"),))
        look(300)
        phone.tap(*moves[:9])
        phone.page.wait_for_timeout(300)
        pupils[0].play(moves)
        look(2_000)
        phone.page.tap("[data-tab=players]")
        look(200)
        room.process.kill()
        phone.page.wait_for_selector("#trouble")
        look(200)


def big(phone: Phone, look: Look) -> None:
    for flags in ("--size", "10x16", "--kinds", "32"), ("--shared", "--shift", "down"):
        with served("--players", "1", "--ai", "snail", "--seed", "1", *flags) as room:
            phone.join(room.url, "Ann")
            phone.begin()
            look(1_000)
            room.process.terminate()
            look(600)


def main() -> None:
    folder, wanted = Path(sys.argv[1]), sys.argv[2:]
    folder.mkdir(parents=True, exist_ok=True)
    sizes = {"upright": UPRIGHT, "side": ON_ITS_SIDE}
    with chromium() as browser:
        for walk, way, locale in product((party, lesson, big), sizes, ("en-GB", "zh-CN")):
            name = f"{walk.__name__}-{way}-{locale[:2]}"
            if not wanted or name in wanted:
                with closing(Phone(browser, sizes[way], locale)) as phone:
                    _sheet(_pictures(walk, phone)).save(folder / f"{name}.png")


def _pictures(walk: Callable[[Phone, Look], None], phone: Phone) -> list[Image.Image]:
    pictures: list[Image.Image] = []

    def look(after_ms: int) -> None:
        phone.page.wait_for_timeout(after_ms)
        pictures.append(Image.open(BytesIO(phone.page.screenshot())))

    try:
        walk(phone, look)
    finally:
        assert not phone.faults, phone.faults
    return pictures


def _sheet(pictures: list[Image.Image]) -> Image.Image:
    width, height = (side + 8 for side in pictures[0].size)
    across = 5 if width < height else 3
    sheet = Image.new("RGB", (width * across, height * -(-len(pictures) // across)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % across * width, index // across * height))
    return sheet


if __name__ == "__main__":
    main()
