"""Fuzz every reader of files: `python -m tools.fuzz [READER...] [--seconds S]`. Needs atheris.

Whatever the bytes, a reader has to give a value that survives being written and read again, or
raise one of our own errors, with a message of a size fit to show. The tests put the same
demands through Hypothesis.
"""

import argparse
import datetime
import gc
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import islice
from json import dumps, loads
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar

import msgspec

from game.engine import InputError, decode, encode, format_board, parse_board
from game.modes import Campaign, Race, daily
from game.modes.custom import free_play
from game.modes.levels import level_from_bytes
from game.play.playback import replayed
from game.play.records import Standings
from game.progress.results import record_of
from game.storage.challenges import challenge_text, read_challenge
from game.storage.records import record_from_bytes, record_to_bytes
from game.storage.save_format import game_from_bytes, game_to_bytes
from game.storage.settings import settings_from_bytes, settings_to_bytes

T = TypeVar("T")

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples"
ODD_VALUES: tuple[object, ...] = (
    *(None, True, False, 0, 1, 2, -1, 41, 10**9, 10**12, 10**40, 1.0, float("nan")),
    *("", "\ud800", "{0}", "小明", "x" * 5_000, "0001-01-01", "9999-12-31T23:59:59-23:59"),
    *("undo", "redo", "hint", "outlook", "concede", "prop", "shuffle", "race", "down"),
    *([], {}, [[]], [1, 1], [[1, 1]], [{"at": 0, "do": "undo"}]),
)
_STEPS_OF_THE_AI = 200
_LONGEST_MESSAGE = 500
_WATCHED = "game."


def _read(reader: Callable[[bytes], T], data: bytes) -> T | None:
    try:
        return reader(data)
    except InputError as error:
        assert 0 < len(str(error).encode()) <= _LONGEST_MESSAGE, "the message cannot be shown"
        return None


def check_board(data: bytes) -> None:
    if board := _read(parse_board, data):
        assert parse_board(format_board(board)) == board


def check_code(data: bytes) -> None:
    if recipe := _read(lambda code: decode(code.decode(errors="replace")), data):
        assert decode(encode(recipe)) == recipe


def check_save(data: bytes) -> None:
    if game := _read(game_from_bytes, data):
        again = game_from_bytes(game_to_bytes(game))
        for name in ("setup", "actions", "board", "score", "clock_ms", "status"):
            assert getattr(again, name) == getattr(game, name)
        record = record_of(game, "", datetime.datetime.fromtimestamp(0, datetime.UTC))
        assert record_from_bytes(record_to_bytes(record)) == record


def check_record(data: bytes) -> None:
    if record := _read(record_from_bytes, data):
        assert record_from_bytes(record_to_bytes(record)) == record
        standings = Standings([record, record])
        assert min(*Campaign.stock(standings), daily.best_streak(standings)) >= 0


def check_level(data: bytes) -> None:
    """Levels are never written, but each is passed on as a game code."""
    if level := _read(level_from_bytes, data):
        assert decode(encode(level.recipe)) == level.recipe


def check_pack(data: bytes) -> None:
    """A level that is let in is put before the AI, which has to cope with it too."""
    from game.extras.editor.level_packs import pack_from_bytes, pack_to_bytes, pack_to_text
    from game.extras.editor.level_rating import checking

    if designs := _read(pack_from_bytes, data):
        assert pack_from_bytes(pack_to_bytes(designs)) == designs
        assert pack_from_bytes(pack_to_text(designs).encode()) == designs
        for design in designs[:2]:
            list(islice(checking(design), _STEPS_OF_THE_AI))


def check_settings(data: bytes) -> None:
    if reading := _read(settings_from_bytes, data):
        again = settings_from_bytes(settings_to_bytes(reading.settings))
        assert (again.settings, again.rejected, again.damage) == (reading.settings, [], None)


def check_challenge(data: bytes) -> None:
    if challenge := _read(lambda text: read_challenge(text.decode(errors="replace")), data):
        race = challenge.request.mode
        assert isinstance(race, Race) and race.ghost
        game = replayed(free_play(race.ghost.board), race.ghost.rival)
        assert game.board.is_cleared
        assert read_challenge(challenge_text(game, challenge.sender))[:2] == challenge[:2]


def check_message(data: bytes) -> None:
    """From a guest of a room."""
    from game.extras.rooms.requests import read_request

    if request := _read(read_request, data):
        assert read_request(msgspec.json.encode(request)) == request


def check_sheet(data: bytes) -> None:
    from game.extras.own_tiles.reading.files import WordFile
    from game.extras.own_tiles.reading.grid import SEPARATORS, ReadingChoices
    from game.extras.own_tiles.stored_lists import word_list_from_bytes, word_list_to_bytes

    def read(separator: str | None, sheet: bytes) -> Any:
        return WordFile("", sheet).table(ReadingChoices(separator=separator)).words

    for separator in None, list(SEPARATORS)[len(data) % len(SEPARATORS)]:
        if words := _read(partial(read, separator), data):
            assert word_list_from_bytes(word_list_to_bytes(words)) == words


def check_number_format(data: bytes) -> None:
    """A workbook's zip and XML are read by libraries, but the formats of its numbers by us."""
    from game.extras.own_tiles.reading.cell_formats import shown_number

    for number in 0, 1 / 3, -2.5, 46_296.75, 1e-200, 1e200:
        assert len(shown_number(number, data.decode(errors="replace"))) < 100_000


def check_word_list(data: bytes) -> None:
    from game.extras.own_tiles.stored_lists import word_list_from_bytes, word_list_to_bytes

    if words := _read(word_list_from_bytes, data):
        assert word_list_from_bytes(word_list_to_bytes(words)) == words
        assert sorted(words.rows.values()) == sorted(words.pairs)


CHECKS = {
    "board": check_board,
    "code": check_code,
    "save": check_save,
    "record": check_record,
    "level": check_level,
    "pack": check_pack,
    "settings": check_settings,
    "sheet": check_sheet,
    "number-format": check_number_format,
    "word-list": check_word_list,
    "challenge": check_challenge,
    "message": check_message,
}


def samples_of(reader: str) -> list[Path]:
    return sorted(SAMPLES.glob(f"{reader}*"))


def with_one_change(data: bytes, rng: random.Random) -> bytes:
    """JSON with one value replaced, dropped or doubled. Changing bytes rarely leaves it JSON."""
    document = loads(data)
    places = _places(document)
    holder, key = rng.choice(places)
    luck = rng.random()
    if luck < 0.15:
        del holder[key]
    elif luck < 0.3 and isinstance(holder, list):
        holder.insert(rng.randrange(len(holder)), holder[key])
    elif luck < 0.5:
        other, other_key = rng.choice(places)
        holder[key] = loads(dumps(other[other_key]))
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return dumps(document).encode()


def _places(value: Any) -> list[tuple[Any, Any]]:
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    return [place for key in keys for place in [(value, key), *_places(value[key])]]


def _fuzz(reader: str, seconds: int, corpus: str) -> None:
    """Never returns: libFuzzer ends the process."""
    import atheris

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        try:
            if seed % 2:
                return with_one_change(data, random.Random(seed))[:most]
        except (ValueError, IndexError, RecursionError):
            pass
        return bytes(atheris.Mutate(data, most))

    for sample in samples_of(reader):  # This loads an extra, so that its code is watched too.
        CHECKS[reader](sample.read_bytes())
    for function in gc.get_objects():
        if type(function) is FunctionType and str(function.__module__).startswith(_WATCHED):
            atheris.instrument_func(function)
    flags = [f"-max_total_time={seconds}", "-max_len=8000", "-timeout=10", "-verbosity=1"]
    arguments = [sys.argv[0], *flags, "-print_final_stats=1", corpus]
    atheris.Setup(arguments, CHECKS[reader], custom_mutator=mutate)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(CHECKS))
    parser.add_argument("--seconds", type=int, default=30, help="for each reader")
    parser.add_argument("--corpus", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if strange := set(args.readers) - set(CHECKS):
        parser.error(f"there is no reader called {min(strange)}")
    if args.corpus:
        _fuzz(args.readers[0], args.seconds, args.corpus)
    for reader in args.readers or CHECKS:
        print(f"== {reader}", flush=True)
        with tempfile.TemporaryDirectory() as corpus:
            for sample in samples_of(reader):
                shutil.copy(sample, corpus)
            flags = [reader, "--seconds", str(args.seconds), "--corpus", corpus]
            if subprocess.run([sys.executable, "-m", "tools.fuzz", *flags]).returncode:
                sys.exit(f"the {reader} reader failed; the input is in the crash-* file here")


if __name__ == "__main__":
    main()
