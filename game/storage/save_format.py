"""A game as JSON: its set-up and its actions. So every save is a replay too."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal
from weakref import WeakKeyDictionary

import msgspec

from game import modes
from game.ai.coach.goal_search import CLEAR_THE_BOARD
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
from game.play.goals import win_condition
from game.play.mode_rules import ModeRules, Stock
from game.play.playback import replayed
from game.play.records import Ending, ModeFields
from game.play.setup import Setup
from game.storage.players import PlayerId
from game.storage.tile_sets import TileSetName

VERSION = 3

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
    "clock-off",
]
_SIMPLE: dict[_Verb, Action] = {
    "hint": actions.TakeHint(),
    "idle-hint": actions.TakeHint(idle=True),
    "outlook": actions.TakeOutlook(),
    "undo": actions.Undo(),
    "redo": actions.Redo(),
    "concede": actions.Concede(),
    "clock-off": actions.TurnClockOff(),
}
_SIMPLE_VERBS = {action: verb for verb, action in _SIMPLE.items()}


class _StoredAction(Stored, frozen=True, omit_defaults=True):
    at: Count
    do: _Verb
    a: tuple[_Index, _Index] | None = None
    b: tuple[_Index, _Index] | None = None
    board: _Grid | None = None
    cells: _Cells = ()


class _SaveFile(ModeFields, frozen=True, kw_only=True):
    code: Annotated[str, msgspec.Meta(max_length=4_000)] = ""
    player: PlayerId = ""
    """Only in `current.json`, which all players share: whose game it is."""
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
    ) | {"player": 3}


def game_from_bytes(data: bytes) -> Game:
    """Replays every action under the rules, so what comes back is a game that could be played."""
    _, values = top_level(data, VERSION, LARGEST_DOCUMENT)
    if "category" in values and "actions" not in values:
        raise DocumentError("this is a record; its game has the same name, in the folder replays")
    start = checked(values | {"rival": (), "actions": ()}, _SaveFile)
    board = _board(start.board, start.cells, start.rules.as_rules)
    terms = start.terms
    # A goal allows tiles without a partner, though only in a game without shuffles.
    if terms.reshuffles or win_condition(terms, board.pairs_left) == CLEAR_THE_BOARD:
        check_even(board)
    for name in ("rival", "actions"):
        if isinstance(values.get(name), list) and len(values[name]) > actions.most_actions(board):
            raise DocumentError("it is far too large")
    file = checked(values, _SaveFile)
    setup = Setup(
        mode=modes.restored(file),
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


def player_of(save: bytes) -> str:
    """Of a save that has been checked."""
    return str(top_level(save, VERSION, LARGEST_DOCUMENT)[1].get("player", ""))


def ending_from_bytes(replay: bytes, pairs: int) -> Ending:
    """Of a win, without playing it again. Records before version 3 do not hold this."""
    _, values = top_level(replay, VERSION, LARGEST_DOCUMENT)
    file = checked(values | {"rival": (), "actions": ()}, _SaveFile)
    terms = file.terms
    limit_ms = None if values.get("rival") else terms.limit_ms
    return Ending(
        rows=len(file.board),
        columns=max(map(len, file.board), default=0),
        shift=file.rules.shift,
        cleared=not (terms.caged_kinds or terms.break_crates or terms.combo_goal),
        ms_left=limit_ms and max(limit_ms + pairs * terms.ms_per_pair - file.clock_ms, 0),
    )


def game_to_bytes(game: Game, player: str = "") -> bytes:
    if game not in _ENCODED:
        _ENCODED[game] = _EncodedGame()
    return _ENCODED[game].updated(game, player)


def setup_bytes(setup: Setup) -> bytes:
    """The start of a save, up to its clock."""
    return _header(setup, 1)


def _header(setup: Setup, least_version: int, **others: Any) -> bytes:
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
        actions=(),
        **others,
    )
    values, version = as_json(file)
    del values["clock_ms"], values["actions"]
    # Saves and records are named after these bytes, so the order of the keys may never change.
    first = {"version": max(version, least_version), "mode": file.mode, "code": file.code}
    return json.dumps(first | values, separators=(",", ":")).encode()[:-1]


class _EncodedGame:
    """A game's JSON, in parts. Actions are only ever added, so each is encoded just once."""

    def __init__(self) -> None:
        self._headers: dict[tuple[object, ...], bytes] = {}
        self._lines: list[bytes] = []

    def updated(self, game: Game, player: str) -> bytes:
        version, mixed_up = 3 if game.is_clock_off else 1, tuple(sorted(game.mixed_up))
        key = version, player, game.misses, mixed_up
        if key not in self._headers:
            self._headers[key] = _header(
                game.setup, version, player=player, misses=game.misses, mixed_up=mixed_up
            )
        new_actions = game.actions[len(self._lines) :]
        self._lines += (msgspec.json.encode(_stored(timed)) for timed in new_actions)
        parts = self._headers[key], game.clock_ms, b",\n".join(self._lines)
        return b'%b,"clock_ms":%d,"actions":[\n%b\n]}\n' % parts


_ENCODED: WeakKeyDictionary[Game, _EncodedGame] = WeakKeyDictionary()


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
