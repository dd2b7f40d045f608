"""A game as JSON: its set-up and its actions. So every save is a replay too."""

from dataclasses import asdict
from typing import Any

from game.engine import Board, Cell, InputError, Rules, decode
from game.engine.board import check_even
from game.play import actions
from game.play.actions import Action, Timed
from game.play.documents import DocumentError, Fields, document_bytes, parse_document, wrong_value
from game.play.game import Game
from game.play.modes import MODES, Terms
from game.play.playback import replayed, rival_setup
from game.play.setup import Setup

VERSION = 1
LARGEST_SAVE = 16_000_000

_SIMPLE: dict[str, Action] = {
    "hint": actions.TakeHint(),
    "idle-hint": actions.TakeHint(idle=True),
    "outlook": actions.TakeOutlook(),
    "undo": actions.Undo(),
    "redo": actions.Redo(),
    "concede": actions.Concede(),
}
_SIMPLE_NAMES = {action: name for name, action in _SIMPLE.items()}


def game_to_bytes(game: Game) -> bytes:
    setup = game.setup
    values: dict[str, object] = {
        "mode": setup.mode,
        "code": setup.code,
        "number": setup.number,
        "date": setup.date,
        "rules": asdict(setup.board.rules),
        "terms": asdict(setup.terms),
        "board": setup.board.grid,
        "rival": [_action_to_json(timed) for timed in setup.rival],
        "actions": [_action_to_json(timed) for timed in game.actions],
        "clock_ms": game.clock_ms,
    }
    return document_bytes(values, VERSION)


def game_from_bytes(data: bytes) -> Game:
    """Replays every action under the rules, so what comes back is a game that could be played."""
    fields = parse_document(data, VERSION)
    rules = rules_from_json(fields.object("rules"))
    setup = Setup(
        mode=fields.choice("mode", MODES),
        board=Board(fields.items("board", list), rules),
        terms=_terms_from_json(fields.object("terms")),
        code=fields.text("code"),
        number=fields.number("number", high=9_999),
        date=fields.day("date"),
        rival=_actions_from_json(fields, "rival", rules),
    )
    check_even(setup.board)
    if setup.code:
        decode(setup.code)
    replayed(rival_setup(setup), setup.rival)
    game = replayed(setup, _actions_from_json(fields, "actions", rules))
    game.run_clock_to(fields.number("clock_ms"))
    if game.clock_ms != fields.number("clock_ms"):
        raise wrong_value("clock_ms")
    return game


def rules_from_json(fields: Fields) -> Rules:
    usual = Rules()
    return Rules(
        turns=fields.take("turns", int, usual.turns),
        outside=fields.take("outside", bool, usual.outside),
        shift=fields.take("shift", str, usual.shift),
    )


def _terms_from_json(fields: Fields) -> Terms:
    return Terms(
        limit_ms=fields.number_or_none("limit_ms", low=1),
        ms_per_pair=fields.number("ms_per_pair", high=1_000_000),
        hints=fields.number_or_none("hints"),
        shuffles=fields.number_or_none("shuffles"),
        props=fields.number_or_none("props"),
        hint_cost=fields.number("hint_cost"),
        shuffle_cost=fields.number("shuffle_cost"),
        points_per_prop=fields.number("points_per_prop"),
        combos=fields.take("combos", bool),
        reshuffles=fields.take("reshuffles", bool),
    )


def _action_to_json(timed: Timed) -> dict[str, object]:
    match timed.action:
        case actions.Match(a, b, by_ai):
            return {"at": timed.at_ms, "do": "ai-match" if by_ai else "match", "a": a, "b": b}
        case actions.UseProp(a, b):
            return {"at": timed.at_ms, "do": "prop", "a": a, "b": b}
        case actions.Shuffle(result):
            return {"at": timed.at_ms, "do": "shuffle", "board": result.grid}
        case simple:
            return {"at": timed.at_ms, "do": _SIMPLE_NAMES[simple]}


def _actions_from_json(fields: Fields, name: str, rules: Rules) -> tuple[Timed, ...]:
    found = []
    item: dict[str, Any]
    for number, item in enumerate(fields.items(name, dict), 1):
        try:
            found.append(Timed(Fields(item).number("at"), _action_from_json(Fields(item), rules)))
        except InputError as error:
            raise DocumentError("action {number}: {cause}", number=number, cause=error) from None
    return tuple(found)


def _action_from_json(fields: Fields, rules: Rules) -> Action:
    name = fields.choice("do", ("match", "ai-match", "prop", "shuffle", *_SIMPLE))
    if name in _SIMPLE:
        return _SIMPLE[name]
    if name == "shuffle":
        return actions.Shuffle(Board(fields.items("board", list), rules))
    a, b = _cell(fields, "a"), _cell(fields, "b")
    return actions.UseProp(a, b) if name == "prop" else actions.Match(a, b, name == "ai-match")


def _cell(fields: Fields, name: str) -> Cell:
    numbers = fields.items(name, int)
    if len(numbers) != 2:
        raise wrong_value(name)
    return numbers[0], numbers[1]
