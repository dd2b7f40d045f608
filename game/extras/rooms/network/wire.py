"""A room's messages as JSON. They say all that there is to draw, so a page needs no rule."""

from string import digits
from typing import Any

import msgspec

from game import i18n
from game.engine import Board
from game.engine.board import special_types_on
from game.extras.rooms import announcements, server_messages
from game.extras.rooms.requests import TooLateError
from game.i18n import Phrase
from game.play import events
from game.play.special_changes import short_fuses

_Fields = dict[str, Any]

_SKETCHED = {".": ".", "X": "#", "%": "#", "h": "?", "q": "A", "a": "B"}


def as_json(message: server_messages.ServerMessage) -> str:
    return msgspec.json.encode(_as_fields(message)).decode()


def _as_fields(message: server_messages.ServerMessage) -> _Fields:
    match message:
        case server_messages.Welcome(seat, number):
            return {"is": "welcome", "seat": seat, "number": number}
        case server_messages.Roster():
            return {"is": "room", **_room(message)}
        case server_messages.Dealt(board=board):
            return {
                "is": "deal",
                "game": message.game,
                "pairs": board.pairs_left,
                "gifts": message.gifts,
                "words": message.words,
                "whole_words": message.whole_words,
                "rules": board.rules,
                "specials": special_types_on(board),
            }
        case server_messages.BoardUpdate():
            return {"is": "board", **_board(message)}
        case server_messages.Hand():
            return {"is": "hand", **vars(message)}
        case server_messages.RaceProgress(standings, boards):
            sketches = {number: _sketch(board) for number, board in boards.items()}
            return {"is": "progress", "standings": standings, "boards": sketches}
        case server_messages.HintMessage(move):
            return {"is": "hint", "move": move}
        case server_messages.Attacked():
            return {"is": "attack", **vars(message)}
        case server_messages.Refusal():
            return {"is": "refused", **_refusal(message)}
        case server_messages.PracticeAnswer(answer, remark, words):
            return {"is": "practice", "answer": _as_fields(answer), "words": words, **_said(remark)}
        case server_messages.Announcement(text):
            return {"is": "notice", **_said(text)}
        case server_messages.WordsToLearn(results):
            return {"is": "lesson", "words": [result._asdict() for result in results]}
        case server_messages.Over(winner):
            return {"is": "over", "winner": winner}
        case server_messages.Pong():
            return {"is": "pong"}
        case server_messages.Goodbye(why, cause):
            return {"is": "goodbye", "cause": cause, **_said(why)}


def _room(roster: server_messages.Roster) -> _Fields:
    options, status = roster.options, announcements.status(roster)
    fields = vars(roster) | {"players": [player._asdict() for player in roster.players]}
    # The recipe would give the next deal away.
    del fields["options"]
    return fields | {
        "waiting": status and _said(status),
        "outcome": list(map(_said, announcements.outcome(roster))),
        "rounds": options.rounds,
        "shared": options.shared,
        "needed": options.players,
        "items": options.items and not options.shared,
        "kinds": options.recipe.kinds,
        "has_words": options.words is not None,
        # A level brings its own, which are known once it is dealt.
        "specials": () if options.level else options.recipe.specials,
        "rules": None if options.level else options.recipe.rules,
    }


def _board(update: server_messages.BoardUpdate) -> _Fields:
    board = update.board
    fields = {
        "cells": board.cells,
        "revision": update.revision,
        "change": update.change,
        "left": board.pairs_left,
        "moved": [(old, new) for new, old in update.came_from.items()],
        "stuck": [cell for cell, special in board.specials.items() if special.refusal],
        "short_fuse": min(short_fuses(board).values(), default=None),
        "by": update.by,
    }
    if not update.matched:
        for key, is_own in ("own_remarks", True), ("remarks", False):
            fields[key] = list(map(_said, announcements.about_shuffle(update, is_own)))
    if pair := update.matched:
        match = {name: getattr(pair, name) for name in ("a", "b", "path", "combo", "step")}
        fields |= {"match": match, "ticket": update.ticket}
    return fields


def _refusal(refusal: server_messages.Refusal) -> _Fields:
    fields = _said(refusal.why) | {"ticket": refusal.ticket}
    match refusal.event:
        case events.Blocked(route=route, obstacles=obstacles):
            return fields | {"cause": "blocked", "route": route, "obstacles": obstacles}
        case events.WrongPartner():
            return fields | {"cause": "wrong-partner"}
    return fields | {"cause": "too-late" if isinstance(refusal.why, TooLateError) else None}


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


def _said(text: Phrase) -> _Fields:
    return {"why": str(text), "said": in_each_language(text)}


def in_each_language(text: Phrase) -> dict[str, str]:
    said = {}
    for language in i18n.languages():
        with i18n.speaking(language):
            said[language] = text.translated()
    return said
