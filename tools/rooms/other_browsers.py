"""The guests' page in browsers that Playwright cannot drive. Linux.

    python -m tools.rooms.other_browsers webkit            Debian's webkit2gtk-driver
    python -m tools.rooms.other_browsers chromium77        PyQtWebEngine 5.14, fetched from PyPI

A guest practises, and wins a game of falling special tiles and a game of words.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import time
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol, TypeVar
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from game.engine import Cell
from tools.rooms.guests import PATIENCE, Guest, blocked_pair, served, winning_line
from tools.window.display import private_display

T = TypeVar("T")

_QT_PACKAGES = "PyQt5==5.14.2", "PyQtWebEngine==5.14.0"
_QT_WINDOW = """
from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
application, view = QApplication(["browser"]), QWebEngineView()
view.resize(360, 640)
view.load(QUrl("about:blank"))
view.show()
application.exec_()
"""
_WORDS = "rain,雨\nresponsibility,责任\nlook forward to,期待\nmoon,月亮\n"
_NO_TILE_SLIDES = """[...document.querySelectorAll("#tiles .tile")].every((tile) => {
    const [now, end] = [getComputedStyle(tile), tile.style].map((s) => new DOMMatrix(s.transform));
    return Math.hypot(now.e - end.e, now.f - end.f) < 1;
})"""
_KEEP_ERRORS = """(
    window.errors = [],
    addEventListener("error", (event) => errors.push(event.message)),
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`)),
    new MutationObserver(() => {
        const line = document.querySelector("#stage .effects svg");
        // The last lines may outlive the stage, and then have no size.
        if (line && document.querySelector("#stage").offsetWidth) {
            window.lineWidth = line.getBoundingClientRect().width;
        }
    }).observe(document.querySelector("#stage .effects"), { childList: true }),
    true
)"""


class Browser(Protocol):
    def open(self, url: str) -> None: ...

    def evaluate(self, expression: str) -> Any: ...

    def tap(self, x: float, y: float) -> None: ...

    def screenshot(self) -> bytes: ...


def _fetch_json(url: str, body: object = None, method: str | None = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, method=method)
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
        return json.load(response)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _wait_for(what: str, attempt: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.05)
    raise SystemExit(f"This never happened: {what}")


@contextmanager
def _running(command: list[str], **environment: str) -> Iterator[None]:
    nowhere = subprocess.DEVNULL
    with subprocess.Popen(command, env=os.environ | environment, stdout=nowhere) as process:
        try:
            yield
        finally:
            process.terminate()


class OldChromium:
    """Through the DevTools protocol, with a touch screen."""

    def __init__(self, stack: ExitStack, python: str | None) -> None:
        if python is None:
            folder = stack.enter_context(TemporaryDirectory())
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            python = f"{folder}/bin/python"
            subprocess.run([python, "-m", "pip", "install", "-q", *_QT_PACKAGES], check=True)
        where = f"127.0.0.1:{_free_port()}"
        running = _running(
            [python, "-c", _QT_WINDOW],
            QT_QPA_PLATFORM="offscreen",
            QT_QUICK_BACKEND="software",
            QTWEBENGINE_REMOTE_DEBUGGING=where,
            # Its sandbox predates today's C library. It opens only our own page.
            QTWEBENGINE_CHROMIUM_FLAGS="--no-sandbox --disable-gpu --no-proxy-server",
        )
        stack.enter_context(running)
        (page,) = _wait_for("Chromium starts", lambda: _fetch_json(f"http://{where}/json"))
        url = page["webSocketDebuggerUrl"]
        self._socket = stack.enter_context(connect(url, proxy=None, ping_interval=None))
        self._ids = count(1)
        self._call("Emulation.setTouchEmulationEnabled", enabled=True)

    def _call(self, method: str, **params: object) -> Any:
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            pass
        return answer["result"]

    def open(self, url: str) -> None:
        self._call("Page.navigate", url=url)

    def evaluate(self, expression: str) -> Any:
        answer = self._call("Runtime.evaluate", expression=expression, returnByValue=True)
        return answer["result"].get("value")

    def tap(self, x: float, y: float) -> None:
        self._call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self._call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def screenshot(self) -> bytes:
        return b64decode(self._call("Page.captureScreenshot")["data"])


class WebKit:
    """Through WebDriver, with a mouse."""

    def __init__(self, stack: ExitStack) -> None:
        port = _free_port()
        stack.enter_context(_running(["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]))
        self._url = f"http://127.0.0.1:{port}"
        _wait_for("WebKit's driver starts", lambda: _fetch_json(f"{self._url}/status"))
        wanted = {"alwaysMatch": {"proxy": {"proxyType": "direct"}}}
        self._url += f"/session/{self._call('session', capabilities=wanted)['sessionId']}"
        stack.callback(_fetch_json, self._url, method="DELETE")

    def _call(self, path: str, **body: object) -> Any:
        return _fetch_json(f"{self._url}/{path}", body or None)["value"]

    def open(self, url: str) -> None:
        self._call("url", url=url)

    def evaluate(self, expression: str) -> Any:
        return self._call("execute/sync", script=f"return {expression}", args=[])

    def tap(self, x: float, y: float) -> None:
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._call(
            "actions", actions=[{"type": "pointer", "id": "mouse", "actions": [move, *press]}]
        )

    def screenshot(self) -> bytes:
        return b64decode(self._call("screenshot"))


class _Player:
    def __init__(self, browser: Browser, pictures: Path | None) -> None:
        self._browser, self._pictures, self._numbers = browser, pictures, count(1)

    def expect(self, expression: str) -> None:
        try:
            _wait_for(expression, lambda: self._browser.evaluate(f"!!({expression})"))
        except SystemExit:
            print("The page's errors:", self._browser.evaluate("window.errors"))
            self.look()
            raise

    def look(self) -> None:
        if self._pictures:
            time.sleep(0.8)
            (self._pictures / f"{next(self._numbers)}.png").write_bytes(self._browser.screenshot())

    def tap(self, selector: str) -> None:
        box = f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()"
        x, y, width, height = map(self._browser.evaluate(box).get, ("x", "y", "width", "height"))
        self._browser.tap(x + width / 2, y + height / 2)

    def pick(self, board: str, *cells: Cell) -> None:
        self.expect(_NO_TILE_SLIDES)
        for row, column in cells:
            self.tap(f'{board} [data-cell="{row},{column}"]')

    def win(self, shift: str, *flags: str) -> None:
        flags = *flags, "--shift", shift, "--seed", "3", "--rounds", "1", "--no-items"
        with served(*flags) as room, closing(Guest(room.socket)) as rival:
            rival.join("小明")
            self._browser.open(room.url)
            self.expect(f"location.href == {room.url!r} && document.body.dataset.view == 'door'")
            self.expect(_KEEP_ERRORS)
            self.expect("document.querySelector('#name').value = 'Ann'")
            self.tap("#enter")
            self.expect("document.querySelectorAll('#practice .tile').length == 8")
            self.pick("#practice", (3, 1), (3, 4))
            self.expect("document.querySelectorAll('#practice .tile').length == 6")
            self.look()
            self.tap("#ready")
            cells = rival.receive("board")["cells"]
            self.expect("document.querySelector('#tiles .art')")
            self.expect("document.querySelector('#tiles .tile:last-child .art').offsetHeight > 30")
            self.pick("#tiles", *blocked_pair(cells))
            self.expect("document.querySelector('.obstacle')")
            self.look()
            moves = winning_line(cells, shift)
            for made, move in enumerate(moves, 1):
                self.pick("#tiles", *move)
                self.expect(f"[{len(moves) - made}, null].includes(state.left)")
            assert rival.receive("over")["winner"] == "Ann"
            self.expect("document.querySelectorAll('#tiles .tile:not(.fixture)').length == 0")
            self.expect("document.querySelector('#podium .step')")
            self.expect("lineWidth > 100")
            self.expect("sound.clips.has('match')")
            self.look()
            assert not (errors := self._browser.evaluate("errors")), errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=["webkit", "chromium77"])
    parser.add_argument("--python", help="one that has PyQtWebEngine already")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    args = parser.parse_args()
    with private_display(), ExitStack() as stack:
        browser = WebKit(stack) if args.browser == "webkit" else OldChromium(stack, args.python)
        agent = browser.evaluate("navigator.userAgent")
        assert args.browser == "webkit" or "Chrome/77." in agent, agent
        player = _Player(browser, args.pictures)
        player.win("down", "--size", "6x5", "--kinds", "8", "--specials", "ice,stack,hidden")
        words = Path(stack.enter_context(TemporaryDirectory()), "words.csv")
        words.write_text(_WORDS, "utf-8")
        player.win("none", "--faces", str(words))
    print(f"The page plays in {agent}")


if __name__ == "__main__":
    main()
