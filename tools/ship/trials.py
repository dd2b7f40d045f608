"""Run a built game as a player would, in awkward places, and see what it does."""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from game.cli.message_box import TITLE
from game.extra_table import Service, is_offered
from game.modes.demo import DEMO_RECIPE
from tools.benchmark import other_games
from tools.ship import inspection, names
from tools.ship.machines import AWKWARD_NAME, Command, Machine, ShipError, require, running

_DEMO = ("demo", "--speed", "max", "--games", "1", "--seed", "1", "--seconds", "60", "--json")
_WON = {"won": True, "moves": DEMO_RECIPE.tile_count // 2, "shuffles": 0}
_CRASH = ("solve", "pair.txt", "--solver", "bots:Fatal", "--json")
_OLD_DRIVER = {"MESA_GL_VERSION_OVERRIDE": "2.1"}
_SIGNS_OF_TROUBLE = ("Traceback", "ERROR", "import_dll", "Failed to")
_BOTS = """\
import heapq, json, statistics
from game.ai import Greedy, Solver

class Mine(Solver):
    def choose(self, board):
        print("thinking")
        return Greedy().choose(board)

class Fatal(Solver):
    def choose(self, board):
        json.dumps = fail  # The game foresees a bot's own errors, so this one breaks the game.
        return Greedy().choose(board)

def fail(*arguments):
    raise RuntimeError("on purpose")
"""
_MATCHER = """\
import sys, time

def can_join(grid, a, b):
    print("思考")
    return True

if __name__ == "__main__":  # As a program it never answers, and shows that it is still running.
    for _ in range(1_200):
        with open(sys.argv[1], "a") as file:
            file.write(".")
        time.sleep(0.05)
"""


class Trials:
    """Each method is a check, which gives a line that says what it saw."""

    def __init__(self, machine: Machine, program: Path, scratch: Path, pictures: Path) -> None:
        self._machine, self._program, self._pictures = machine, program, pictures
        own = Path(tempfile.mkdtemp(prefix=AWKWARD_NAME, dir=scratch))
        self._data, self._cwd, self._picture = own / "data", own / "elsewhere", own / "截图.png"
        self._cwd.mkdir()
        (self._cwd / "bots.py").write_text(_BOTS)
        (self._cwd / "matcher.py").write_text(_MATCHER, "utf-8")
        (self._cwd / "pair.txt").write_text("1 1")

    def version(self) -> str:
        began = time.perf_counter()
        printed = self._run("--version").stdout.strip()
        require(printed == f"lianliankan {names.VERSION}", f"--version printed {printed!r}")
        return f"--version takes {time.perf_counter() - began:.1f} s"

    def demo(self) -> str:
        english, chinese = (self._pictures.with_suffix(f".{name}.png") for name in ("en", "zh"))
        for language, kept in (("en", english), ("zh", chinese)):
            inspection.check_screenshot(Path(shutil.copy(self._play(language), kept)))
        require(inspection.titles_differ(english, chinese), "the language made no difference")
        return f"the demo wins, in English and in Chinese: {english} and {chinese.name}"

    def lost_font(self, font: Path) -> str:
        """This also proves that the check of a screenshot can fail."""
        hidden = font.rename(font.with_suffix(".hidden"))
        try:
            require(inspection.shows_a_notice(self._play("en")), "a lost font went unnoticed")
        finally:
            hidden.rename(font)
        return "without its font it plays on, and the screenshot shows the notice"

    def workers_and_bot(self) -> str:
        command = ("simulate", "--games", "4", "--size", "4x6", "--seed", "1", "--jobs", "2")
        solvers = ("--solver", "lookahead", "--solver", "bots:Mine", "--nodes", "10000")
        out = self._run(*command, *solvers, "--json").stdout
        built_in, bot = map(json.loads, out.splitlines())
        require((built_in["cleared"], bot["games"]) == (4, 4), f"simulate printed {out}")
        return "two worker processes play a user's bot"

    def check(self) -> str:
        self._data.mkdir(exist_ok=True)
        program = f'"{self._machine.python}" -I matcher.py ../{self._data.name}/running'
        flags = "--size", "1x2", "--run", program, "--json"
        out = self._run("check", "matcher.py:can_join", *flags).stdout
        right, endless = map(json.loads, out.splitlines())
        require(right["passed"] and endless["mistake"] == "no-answer", f"check printed {out}")
        before = (self._data / "running").read_text()
        time.sleep(1)
        require((self._data / "running").read_text() == before, "check left a process behind")
        return "it checks a student's function, and ends a program that hangs"

    def serve(self) -> str:
        """A guest fetches every file of the page and wins a game, on the loopback address."""
        if not is_offered(Service.HOST_ROOM):
            return "it has no rooms"
        from game.extras.rooms.page.files import Style, page_files
        from tools.rooms.guests import PATIENCE, Guest, winning_line

        flags = "--port", "0", "--players", "1", "--games", "1", "--size", "4x4", "--json"
        environment = {**self._machine.environment, "LIANLIANKAN_HOME": str(self._data)}
        command: Command = [*self._machine.launcher, self._program, "serve", *flags]
        with running(command, self._cwd, environment, seconds=180) as process:
            first = process.stdout.readline() if process.stdout else ""
            if not first.startswith('{"url": "http://127.0.0.1:'):
                raise ShipError(f"serve printed {first!r} and {process.communicate()}")
            room, files = json.loads(first), page_files(Style())
            fetch = build_opener(ProxyHandler({})).open
            for name, file in files.items():
                with fetch(f"{room['url']}/{name}", timeout=PATIENCE) as response:
                    # Another build of Pillow packs the same pictures a little differently.
                    ratio = len(response.read()) / len(file.body)
                    require(0.95 < ratio < 1.05, f"it served another {name}")
            with closing(Guest(room["socket"])) as guest:
                guest.join("小明")
                guest.play(winning_line(guest.receive("board")["cells"]))
                guest.receive("goodbye")
            out, err = process.communicate()
        is_clean = process.returncode == 0 and not any(sign in err for sign in _SIGNS_OF_TROUBLE)
        require(is_clean and json.loads(out) == {"winner": "小明"}, f"serve printed {out}{err}")
        return f"it serves the page's {len(files)} files, and a guest wins a game"

    def scan(self) -> str:
        style = other_games.STYLES["mahjong"]
        shot = other_games.screenshot(style, other_games.random_board(style, seed=1, cleared=0.2))
        given = self._picture.with_name("别的游戏.webp")
        shot.picture.save(given, quality=90)
        began = time.perf_counter()
        read = json.loads(self._run("scan", f"../{given.name}", "--json").stdout)
        took = time.perf_counter() - began
        require(read["board"] == other_games.renumbered(shot.board), f"scan printed {read}")
        self._picture.unlink(missing_ok=True)
        self._run("solve", f"../{given.name}", "--draw", f"../{self._picture.name}")
        require(self._picture.is_file(), "solve drew no picture")
        return f"it reads a screenshot exactly, in {took:.1f} s, and draws on it"

    def word_lists(self) -> str:
        """Their libraries are imported late, and chardet needs its data files."""
        if not is_offered(Service.READ_WORD_LIST):
            return "it has no word lists"
        sheet = shutil.copy(names.ROOT / "tests" / "samples" / "sheet.xlsx", self._picture.parent)
        typed = self._picture.with_name("单词.csv")
        typed.write_text("apple,苹果\ncat,猫\ndog,狗\n", "gbk")
        out = self._run("words", f"../{Path(sheet).name}", f"../{typed.name}", "--json").stdout
        firsts = [json.loads(line)["pairs"][0] for line in out.splitlines()]
        require(firsts == [["apple", "苹果"]] * 2, f"words printed {out}")
        return "it reads a workbook, and a word list in GBK"

    def failures(self) -> str:
        err = self._run(*_CRASH, status=1).stderr
        require("errors.log" in err, f"the log was not named: {err}")
        self._require_a_log()
        err = self._run(*_DEMO, status=1, **_OLD_DRIVER).stderr
        require("OpenGL 3.3" in err, f"an old driver was not named: {err}")
        return "with streams, an error and an old driver are told there, and nothing waits"

    def usual_data_folder(self) -> str:
        # Windows itself has no way to move the user's folders for one program.
        if not self._machine.launcher and self._machine.is_windows:
            return "the usual data folder is not tried on a real Windows account"
        self._machine.run([self._program, *_CRASH], self._cwd, status=1)
        logs = list(self._machine.home.rglob("Lianliankan/errors.log"))
        require(len(logs) == 1, f"the logs in the player's home are {logs}")
        shutil.rmtree(logs[0].parent)
        return f"its data folder is {logs[0].parent.relative_to(self._machine.home)} in the home"

    def no_streams(self) -> str:
        self._picture.unlink(missing_ok=True)
        box = self._double_click(*_DEMO, "--screenshot", f"../{self._picture.name}", status=0)
        box += self._double_click("simulate", "--games", "2", "--jobs", "2", status=0)
        require(not box, f"a box came up: {box}")
        inspection.check_screenshot(self._picture)
        for language, crashed, no_window in (("en", "wrong", "needs"), ("zh", "出错", "显卡")):
            box = self._double_click(*_CRASH, status=1, LANGUAGE=language)
            named = AWKWARD_NAME in box and "errors.log" in box
            require(crashed in box and named, f"after an error the box said {box!r}")
            self._require_a_log()
            box = self._double_click(status=1, LANGUAGE=language, **_OLD_DRIVER)
            require(no_window in box and "OpenGL 3.3" in box, f"the box said {box!r}")
        return "with no streams it plays; an error and an old driver get a box, in both languages"

    def _play(self, language: str) -> Path:
        self._data.mkdir(exist_ok=True)
        settings = self._data / "settings.json"
        settings.write_text(json.dumps({"version": 1, "language": language}))
        self._picture.unlink(missing_ok=True)
        out = self._run(*_DEMO, "--screenshot", f"../{self._picture.name}").stdout
        require(json.loads(out or "{}").items() >= _WON.items(), f"the demo printed {out!r}")
        settings.unlink()
        return self._picture

    def _require_a_log(self) -> None:
        log = self._data / "errors.log"
        require(log.is_file() and "on purpose" in log.read_text("utf-8"), "no error was logged")
        log.unlink()

    def _double_click(self, *arguments: str, status: int, **variables: str) -> str:
        script = Path(__file__).with_name("double_click.py")
        command: Command = [self._machine.python, "-I", script, TITLE, self._program, *arguments]
        seen = json.loads(self._run_confined(command, 0, variables).stdout)
        require(seen["status"] == status, f"with no streams, {arguments} gave {seen}")
        return str(seen["box"])

    def _run(
        self, *arguments: str, status: int = 0, **variables: str
    ) -> subprocess.CompletedProcess[str]:
        return self._run_confined([self._program, *arguments], status, variables)

    def _run_confined(
        self, command: Command, status: int, variables: dict[str, str]
    ) -> subprocess.CompletedProcess[str]:
        """Run in read-only folders, and see that no file is left outside the data folder."""
        before = self._files_around()
        with _read_only(self._cwd), _read_only(self._program.parent):
            done = self._machine.run(
                command, self._cwd, status, LIANLIANKAN_HOME=str(self._data), **variables
            )
        written = {path for path, _ in self._files_around() - before}
        require(not written, f"it wrote outside its data folder: {sorted(written)[:5]}")
        require(not any(sign in done.stderr for sign in _SIGNS_OF_TROUBLE), done.stderr)
        log = self._data / "errors.log"
        if log.exists() and "bots:Fatal" not in command:
            raise ShipError(f"an error was logged:\n{log.read_text('utf-8')}")
        return done

    def _files_around(self) -> set[tuple[Path, int]]:
        folders = self._cwd, self._program.parent, self._machine.home
        paths = (path for folder in folders for path in folder.rglob("*"))
        return {(path, path.stat().st_mtime_ns) for path in paths if path.is_file()}


@contextmanager
def _read_only(folder: Path) -> Iterator[None]:
    paths = [path for path in (folder, *folder.rglob("*")) if not path.is_symlink()]
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
