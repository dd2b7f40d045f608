"""News as the JSON that guests get. It says all that there is to draw, so a page needs no rule."""

from string import digits
from typing import Any

import msgspec

from game import i18n
from game.engine import Board
from game.extras.rooms import server_messages
from game.i18n import Phrase

_SKETCHED = {".": ".", "X": "#", "%": "#", "h": "?", "q": "A", "a": "B"}


def as_json(what: server_messages.News) -> str:
    kind, fields = _spelled(what)
    return msgspec.json.encode({"is": kind, **fields}).decode()


def _spelled(what: server_messages.News) -> tuple[str, dict[str, Any]]:
    match what:
        case server_messages.Welcome(seat, number):
            return "welcome", {"seat": seat, "number": number}
        case server_messages.Roster(players=players, options=options):
            fields = vars(what) | {"players": [player._asdict() for player in players]}
            # The recipe would give the next deal away.
            del fields["options"]
            return "room", fields | {
                "rounds": options.rounds,
                "shared": options.shared,
                "needed": options.players,
                "items": options.items and not options.shared,
                "kinds": options.recipe.kinds,
                "has_words": options.words is not None,
                "specials": options.recipe.specials,
            }
        case server_messages.Dealt(game, board, gifts, words):
            return "deal", {"game": game, "pairs": board.pairs_left, "gifts": gifts, "words": words}
        case server_messages.BoardNews():
            return "board", _board(what)
        case server_messages.Hand():
            return "hand", vars(what)
        case server_messages.RaceProgress(standings, boards):
            sketches = {number: _sketch(board) for number, board in boards.items()}
            return "progress", {"standings": standings, "boards": sketches}
        case server_messages.HintMessage(move):
            return "hint", {"move": move}
        case server_messages.Attacked():
            return "attack", vars(what)
        case server_messages.Refusal(why, ticket, blocked):
            shown = {"route": blocked.route, "obstacles": blocked.obstacles} if blocked else {}
            return "refused", _reason(why) | {"ticket": ticket} | shown
        case server_messages.Over(winner):
            return "over", {"winner": winner}
        case server_messages.Goodbye(why):
            return "goodbye", _reason(why)


def _board(change: server_messages.BoardNews) -> dict[str, Any]:
    board = change.board
    fields = {
        "cells": board.cells,
        "revision": change.revision,
        "change": change.change,
        "left": board.pairs_left,
        "moved": [(old, new) for new, old in change.came_from.items()],
        "stuck": [cell for cell, special in board.specials.items() if special.refusal],
        "concessions": list(map(_reason, change.concessions)),
    }
    if pair := change.matched:
        fields["match"] = {
            name: getattr(pair, name) for name in ("a", "b", "path", "combo", "step")
        }
        fields |= {"by": change.by, "ticket": change.ticket}
    return fields


def _sketch(board: Board) -> list[str]:
    """A character a cell: `.` is empty, `#` in the way, `?` face down, and `A` kind 1.

    Words are told apart only by their sides, or a sketch would give the answers away.
    """
    return [
        "".join(
            _SKETCHED.get(word.strip(digits)) or chr(ord("@") + kind)
            for word, kind in zip(words, kinds, strict=True)
        )
        for words, kinds in zip(board.cells, board.grid, strict=True)
    ]


def _reason(why: Phrase) -> dict[str, Any]:
    return {"why": str(why), "said": in_each_language(why)}


def in_each_language(why: Phrase) -> dict[str, str]:
    said = {}
    for language in i18n.languages():
        with i18n.speaking(language):
            said[language] = why.translated()
    return said
