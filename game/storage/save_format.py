"""A game as JSON: its set-up and its actions. So every save is a replay too."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal
from weakref import WeakKeyDictionary

import msgspec

from game import modes
from game.documents import (
    LARGEST_DOCUMENT,
    Count,
    DocumentError,
    NewerVersionError,
    Stored,
    StoredRules,
    as_json,
    checked,
    in_action,
    top_level,
    wrong_value,
)
from game.engine import Board, CodeError, InputError, Rules, decode
from game.engine.board import check_even
from game.engine.cells import MAX_COLUMNS
from game.engine.dealing.spelling import too_new
from game.modes.custom import free_play
from game.play import actions
from game.play.actions import Action, Timed
from game.play.game import Game
from game.play.mode_rules import ModeRules, Stock
from game.play.playback import replayed
from game.play.records import ModeFields
from game.play.setup import Setup
from game.storage.tile_sets import TileSetName

VERSION = 2

_Index = Annotated[int, msgspec.Meta(ge=1, le=MAX_COLUMNS)]
_Grid = tuple[tuple[int, ...], ...]
_Cells = tuple[tuple[str, ...], ...]
_Verb = Literal[
    "match",
    "ai-match",
    "prop",
    "shuffle",
    "hint",
    "idle-hint",
    "outlook",
    "undo",
    "redo",
    "concede",
]
_SIMPLE: dict[_Verb, Action] = {
    "hint": actions.TakeHint(),
    "idle-hint": actions.TakeHint(idle=True),
    "outlook": actions.TakeOutlook(),
    "undo": actions.Undo(),
    "redo": actions.Redo(),
    "concede": actions.Concede(),
}
_SIMPLE_VERBS = {action: verb for verb, action in _SIMPLE.items()}


class _StoredAction(Stored, frozen=True, omit_defaults=True):
    at: Count
    do: _Verb
    a: tuple[_Index, _Index] | None = None
    b: tuple[_Index, _Index] | None = None
    board: _Grid | None = None
    cells: _Cells = ()


class _SaveFile(Stored, frozen=True, kw_only=True):
    mode: str
    code: Annotated[str, msgspec.Meta(max_length=4_000)] = ""
    number: Count
    date: str = ""
    edition: Count = 1
    level: str = ""
    level_name: str = ""
    earlier_aids: Stock = 0
    faces: TileSetName = ""
    rules: StoredRules
    terms: ModeRules
    board: _Grid
    cells: _Cells = ()
    """The same board in the words of a board file, where it has special tiles."""
    rival: tuple[_StoredAction, ...]
    clock_ms: Count = 0
    misses: Stock = 0
    mixed_up: Annotated[tuple[str, ...], msgspec.Meta(max_length=4_000)] = ()
    actions: tuple[_StoredAction, ...]

    since: ClassVar[Mapping[str, int]] = dict.fromkeys(
        (*ModeFields.since, "cells", "misses", "faces", "mixed_up"), 2
    )


def game_from_bytes(data: bytes) -> Game:
    """Replays every action under the rules, so what comes back is a game that could be played."""
    _, values = top_level(data, VERSION, LARGEST_DOCUMENT)
    if "category" in values and "actions" not in values:
        raise DocumentError("this is a record; its game has the same name, in the folder replays")
    start = checked(values | {"rival": (), "actions": ()}, _SaveFile)
    board = _board(start.board, start.cells, start.rules.as_rules)
    check_even(board)
    for name in ("rival", "actions"):
        if isinstance(values.get(name), list) and len(values[name]) > actions.most_actions(board):
            raise DocumentError("it is far too large")
    file = checked(values, _SaveFile)
    mode = checked({name: getattr(file, name) for name in ModeFields.__struct_fields__}, ModeFields)
    setup = Setup(
        mode=modes.restored(mode),
        board=board,
        terms=file.terms,
        code=file.code and _checked_code(file.code),
        rival=_actions(file.rival, board),
        earlier_aids=file.earlier_aids,
        faces=file.faces,
    )
    if any(isinstance(action, actions.Undo) for _, action in setup.rival):
        raise wrong_value("rival")
    replayed(free_play(board), setup.rival)
    game = replayed(setup, _actions(file.actions, board))
    game.misses, game.mixed_up = file.misses, set(file.mixed_up)
    game.run_clock_to(file.clock_ms)
    if game.clock_ms != file.clock_ms:
        raise wrong_value("clock_ms")
    return game


def game_to_bytes(game: Game) -> bytes:
    if game not in _PIECES or _PIECES[game].misses != game.misses:
        _PIECES[game] = _Pieces(game)
    return _PIECES[game].joined(game.actions, game.clock_ms)


def setup_bytes(setup: Setup, misses: int = 0, mixed_up: Iterable[str] = ()) -> bytes:
    """The opening of a save, up to its clock."""
    file = _SaveFile(
        **msgspec.structs.asdict(setup.mode.fields()),
        code=setup.code,
        earlier_aids=setup.earlier_aids,
        faces=setup.faces,
        rules=StoredRules.of(setup.board.rules),
        terms=setup.terms,
        board=setup.board.grid,
        cells=_cells(setup.board),
        rival=tuple(map(_stored, setup.rival)),
        misses=misses,
        mixed_up=tuple(sorted(mixed_up)),
        actions=(),
    )
    values, version = as_json(file)
    del values["clock_ms"], values["actions"]
    return json.dumps({"version": version, **values}, separators=(",", ":")).encode()[:-1]


class _Pieces:
    """A game's JSON. Actions are only ever added, so each is spelled out just once."""

    def __init__(self, game: Game) -> None:
        self.misses = game.misses
        self._opening = setup_bytes(game.setup, game.misses, game.mixed_up)
        self._lines: list[bytes] = []

    def joined(self, taken: Sequence[Timed], clock_ms: int) -> bytes:
        self._lines += (msgspec.json.encode(_stored(timed)) for timed in taken[len(self._lines) :])
        lines = b",\n".join(self._lines)
        return b'%b,"clock_ms":%d,"actions":[\n%b\n]}\n' % (self._opening, clock_ms, lines)


_PIECES: WeakKeyDictionary[Game, _Pieces] = WeakKeyDictionary()


def _cells(board: Board) -> _Cells:
    return board.cells if board.specials else ()


def _board(grid: _Grid, cells: _Cells, rules: Rules) -> Board:
    board = Board.from_cells(cells, rules) if cells else Board(grid, rules)
    if board.grid != grid:
        raise wrong_value("cells")
    return board


def _checked_code(code: str) -> str:
    try:
        decode(code)
    except CodeError as error:
        if error.wording == too_new().wording:
            raise NewerVersionError(error.wording) from None
        raise
    return code


def _stored(timed: Timed) -> _StoredAction:
    match timed.action:
        case actions.Match(a, b, by_ai):
            return _StoredAction(timed.at_ms, "ai-match" if by_ai else "match", a, b)
        case actions.UseWand(a, b):
            return _StoredAction(timed.at_ms, "prop", a, b)
        case actions.Shuffle(result):
            return _StoredAction(timed.at_ms, "shuffle", board=result.grid, cells=_cells(result))
        case simple:
            return _StoredAction(timed.at_ms, _SIMPLE_VERBS[simple])


def _actions(stored: Sequence[_StoredAction], board: Board) -> tuple[Timed, ...]:
    found = []
    for number, item in enumerate(stored, 1):
        try:
            found.append(Timed(item.at, _action(item, board.rules)))
        except InputError as error:
            raise in_action(number, error) from None
    return tuple(found)


def _action(stored: _StoredAction, rules: Rules) -> Action:
    if stored.do in _SIMPLE:
        return _SIMPLE[stored.do]
    if stored.do == "shuffle":
        return actions.Shuffle(_board(stored.board or (), stored.cells, rules))
    if stored.a is None or stored.b is None:
        raise wrong_value("b" if stored.a else "a")
    if stored.do == "prop":
        return actions.UseWand(stored.a, stored.b)
    return actions.Match(stored.a, stored.b, by_ai=stored.do == "ai-match")
