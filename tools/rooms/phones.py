"""The system's Chromium, as phones with touch screens."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from game.engine import Cell, Move
from tools.rooms.guests import PATIENCE

UPRIGHT, ON_ITS_SIDE = (360, 640), (640, 360)

# Left to itself, it would call its maker.
_QUIET = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# For each phone it would load an unseen address bar, which costs more than the page does.
_LEAN = [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    # These are among Playwright's own, which a second list replaces.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch"
]


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "google-chrome", "chrome"))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET + _LEAN) as browser,
    ):
        yield browser


class Phone:
    def __init__(
        self,
        browser: Browser,
        size: tuple[int, int] = UPRIGHT,
        locale: str = "en-GB",
        density: int = 1,
    ) -> None:
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=density,
            is_mobile=True,
            has_touch=True,
            locale=locale,
        )
        context.set_default_timeout(PATIENCE * 1000)
        self.page: Page = context.new_page()
        self.faults: list[str] = []
        self.requests: list[str] = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("response", lambda got: None if got.ok else self.faults.append(got.url))

    def join(self, url: str, name: str) -> None:
        self.page.goto(url)
        self.page.fill("#name", name)
        self.page.tap("#enter")
        self.page.wait_for_selector("[data-view=hall], [data-view=game]")

    def begin(self) -> None:
        # The page ignores a tap that follows the last one closely.
        self.page.wait_for_function("() => Date.now() > state.ignoresTapsUntil")
        self.page.tap("#ready")
        self.page.wait_for_selector("[data-view=game] #tiles .tile")

    def turn_to(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.settle()

    def settle(self) -> None:
        """Until the next frames have been laid out, and nothing moves any more."""
        self.page.evaluate(
            """async () => {
                for (const _ of "abc") await new Promise(requestAnimationFrame);
                await Promise.allSettled(document.getAnimations().map((one) => one.finished));
            }"""
        )

    def tiles(self, board: str = "#tiles") -> dict[Cell, tuple[float, float, float]]:
        """The middle and the width of each."""
        found = self.page.evaluate(
            """(board) => [...document.querySelectorAll(`${board} .tile`)].map((tile) => {
                const box = tile.getBoundingClientRect();
                const cell = tile.dataset.cell.split(",").map(Number);
                return [...cell, box.x + box.width / 2, box.y + box.height / 2, box.width];
            })""",
            board,
        )
        return {(row, column): (x, y, width) for row, column, x, y, width in found}

    def tap(self, *moves: Move | tuple[Cell], board: str = "#tiles") -> None:
        """As fast as can be, where the tiles now stand."""
        tiles = self.tiles(board)
        for cell in (cell for move in moves for cell in move):
            self.page.touchscreen.tap(*tiles[cell][:2])

    def close(self) -> None:
        self.page.context.close()
