"""What long games and many records cost: `python -m tools.storage_costs`.

Times are this thread's processor time, so they leave out the disk's and other programs' share.
"""

import datetime
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from statistics import median

from game.documents import LARGEST_DOCUMENT
from game.engine import Board, InputError, Recipe, Rules, deal
from game.engine.dealing.stable_random import StableRandom
from game.modes import Custom, Puzzle
from game.play import actions
from game.play.actions import Match, Undo
from game.play.game import Game
from game.play.mode_rules import UNLIMITED
from game.play.records import Category
from game.play.session import Session
from game.play.setup import Setup
from game.progress.results import record_of
from game.storage.profile import Profile
from game.storage.records import record_to_bytes
from game.storage.save_format import game_from_bytes, game_to_bytes


def _ms(job: Callable[[], object]) -> float:
    started = time.thread_time()
    job()
    return 1000 * (time.thread_time() - started)


def _cost(job: Callable[[], object]) -> str:
    spent = _ms(job)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{spent:.0f} ms, {peak / 1e6:.1f} MB"


def _game_on(board: Board) -> Game:
    return Game(Setup(mode=Custom(), board=board, terms=UNLIMITED))


def _long_game(count: int, folder: Path) -> None:
    """Thirty pairs made and undone, again and again, under the costliest shift."""
    dealt = deal(Recipe(rows=16, columns=30, kinds=42, rules=Rules(shift="inward")))
    game, line = _game_on(dealt.board), dealt.line[:30]
    rounds = count // 60
    for action in ([*(Match(*move) for move in line)] + [Undo()] * 30) * rounds:
        game.tick(1)
        game.act(action)
    data = game_to_bytes(game)
    session, profile = Session(game, StableRandom(0)), Profile(folder)
    picks, saves = [], []
    for a, b in line:
        session.pick(a)
        picks.append(_ms(partial(session.pick, b)))
        saves.append(_ms(partial(profile.keep, game)))
    profile.close()
    print(
        f"16x30, {60 * rounds} actions, {len(data) // 1000} kB: "
        f"load {_cost(partial(game_from_bytes, data))}; "
        f"one more pair {median(picks):.2f} ms, saving it {median(saves):.2f} ms"
    )


def _awkward_game() -> None:
    """The largest board, chequered so that moves are hard to find, with no reshuffles."""
    grid = [[1 + (row + column) % 2 for column in range(60)] for row in range(40)]
    grid[-1][-4:] = 3, 3, 4, 4
    board = Board(grid, Rules(turns=3, outside=False, shift="inward"))
    game = Game(Setup(mode=Custom(), board=board, terms=Puzzle.usual_terms))
    for _ in range(actions.allowance(board) // 2):
        game.act(Match((40, 59), (40, 60)))
        game.act(Undo())
    data = game_to_bytes(game)
    print(
        f"40x60 chequered, {len(game.actions)} actions, {len(data) // 1000} kB: "
        f"load {_cost(partial(game_from_bytes, data))}"
    )


def write_records(folder: Path, count: int) -> None:
    """Ten games a day: the Daily, levels and Basic."""
    first_day = datetime.datetime(2021, 1, 1, 12).astimezone()
    game = _game_on(Board([[1, 1]]))
    game.act(Match((1, 1), (1, 2)))
    win = record_of(game, "小明", first_day)
    (folder / "records").mkdir(parents=True)
    for serial in range(1, count + 1):
        finished = first_day + datetime.timedelta(days=serial / 10)
        category = win.category.changed(mode="basic", seconds=300)
        if serial % 10 == 0:
            category = Category(mode="daily", date=str(finished.date()))
        elif serial % 2:
            category = Category(mode="levels", number=serial // 2 % 70 + 1, edition=2)
        record = win.changed(category=category, finished=finished, serial=serial, spent=(0, 0))
        name = sha256(str(serial).encode()).hexdigest()[:16]
        (folder / "records" / f"{name}.json").write_bytes(record_to_bytes(record))


def _many_records(count: int, folder: Path) -> None:
    write_records(folder, count)
    book = Profile(folder).records
    indexing = _ms(book.standings)
    first = _cost(lambda: Profile(folder).records.standings())
    print(
        f"{count} records: without the index {indexing:.0f} ms; with it {first}; "
        f"each later look {_ms(book.standings):.1f} ms"
    )


def _refuse(data: bytes) -> None:
    with suppress(InputError):
        game_from_bytes(data)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for count in (540, 5_040, 12_500):
            _long_game(count, Path(name, f"game{count}"))
        _awkward_game()
        for count in (500, 18_000):
            _many_records(count, Path(name, f"records{count}"))
    for unit in (b"[", b"[],", b"0.5,"):
        data = b"[" + unit * (LARGEST_DOCUMENT // len(unit) - 1)
        print(f"refusing the largest file of {unit.decode()} takes {_cost(partial(_refuse, data))}")


if __name__ == "__main__":
    main()
