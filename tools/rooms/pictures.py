"""Pictures of the guests' page, to look at: `python -m tools.rooms.pictures FOLDER`."""

import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path

from PIL import Image

from tools.rooms.guests import Guest, served, winning_line
from tools.rooms.phones import ON_ITS_SIDE, UPRIGHT, Phone, chromium


def walk(phone: Phone, *flags: str) -> list[Image.Image]:
    pictures: list[Image.Image] = []

    def look(after_ms: int = 700) -> None:
        phone.page.wait_for_timeout(after_ms)
        pictures.append(Image.open(BytesIO(phone.page.screenshot())))

    rivals = "--ai", "snail", "--ai", "snail", "--rounds", "1", "--seed", "3", "--players", "2"
    with served(*rivals, *flags) as room, closing(Guest(room.socket)) as friend:
        phone.page.goto(room.url)
        look()
        friend.join("小明")
        phone.join(room.url, "Grandmother")
        look()
        phone.begin()
        cells = friend.hear("board")["cells"]
        phone.settle()
        moves = winning_line(cells)
        phone.tap(*moves[:9])
        look(0)
        phone.tap(moves[9][:1])
        look()
        friend.play(moves)
        look(2_000)
    assert not phone.faults, phone.faults
    return pictures


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    specials = "--specials", "ice,crate,lock,stack,hidden", "--background", "lanterns"
    with chromium() as browser:
        for name, size, locale, flags in (
            ("upright-en", UPRIGHT, "en-GB", ()),
            ("upright-zh", UPRIGHT, "zh-CN", specials),
            ("side-en", ON_ITS_SIDE, "en-GB", specials),
            ("side-zh", ON_ITS_SIDE, "zh-CN", ()),
        ):
            with closing(Phone(browser, size, locale, density=2)) as phone:
                pictures = walk(phone, *flags)
            across, (width, height) = 5 if size == UPRIGHT else 2, pictures[0].size
            sheet = Image.new("RGB", (width * across, height * -(-len(pictures) // across)))
            for index, picture in enumerate(pictures):
                sheet.paste(picture, (index % across * width, index // across * height))
            sheet.save(folder / f"{name}.jpg", quality=88)


if __name__ == "__main__":
    main()
