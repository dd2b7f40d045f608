"""Painting a level, dealing it, and the AI's verdict on it."""

from functools import reduce
from random import Random

import pytest

from game.ai import Verdict
from game.engine import SHIFTS, Board, InputError
from game.engine.board import odd_kinds
from game.engine.work import finish
from game.extras.editor.dealing import FlawError, dealing_level
from game.extras.editor.design import DEALT, MOST_KINDS, STARTER, Design
from game.extras.editor.level_rating import checking, proven_deal, rating
from game.extras.editor.mode import DesignedLevel
from game.extras.editor.painting import (
    Brush,
    BrushType,
    Draft,
    Symmetry,
    cells_between,
    with_kinds_of,
)
from game.modes.starting import FACE_COUNT, Request, another_like, preparing
from game.play.actions import Match
from game.play.game import Game, Status
from game.progress.results import category_of
from game.storage.save_format import game_to_bytes
from game.storage.saves import playable_game


def level(text, **more):
    return Design(cells=tuple(text.split("/")), **{"kinds": 3, "seconds": 0, **more})


def dab(draft, cell, tool, setting=DEALT, symmetry=Symmetry.NONE):
    draft.paint([cell], Brush(tool, setting), symmetry)
    draft.end_gesture()
    return "/".join(draft.design.cells)


def game_of(design, seed=1):
    return Game(finish(preparing(Request(DesignedLevel.of(design)), None, seed)).setup)


def test_every_kind_of_a_level_has_a_face():
    assert MOST_KINDS <= FACE_COUNT


@pytest.mark.parametrize(
    ("before", "tool", "setting", "after"),
    [
        (".", BrushType.DEALT, DEALT, "o"),
        ("oi", BrushType.EXACT, 7, "7"),
        ("3", BrushType.ERASE, DEALT, "."),
        ("3", BrushType.WALL, DEALT, "X"),
        ("3", BrushType.CRATE, DEALT, "%"),
        ("3k", BrushType.ICE, DEALT, "3i"),
        ("X", BrushType.KEY, DEALT, "ok"),
        ("3", BrushType.LOCK, DEALT, "3l"),
        (".", BrushType.BOMB, 99, "ob99"),
        ("3", BrushType.HIDDEN, DEALT, "3h"),
        ("3", BrushType.STACK, DEALT, "o>3"),
        ("o>3", BrushType.STACK, 2, "2>o>3"),
        ("2>o>3", BrushType.STACK, 2, "3"),
        ("3i", BrushType.PLAIN, DEALT, "3"),
        ("%", BrushType.PLAIN, DEALT, "%"),
    ],
)
def test_brushes(before, tool, setting, after):
    assert dab(Draft(level(before)), (1, 1), tool, setting) == after


@pytest.mark.parametrize(
    ("symmetry", "after"),
    [
        (Symmetry.SIDEWAYS, "X . X/. . ."),
        (Symmetry.UPRIGHT, "X . ./X . ."),
        (Symmetry.BOTH, "X . X/X . X"),
        (Symmetry.TURNED, "X . ./. . X"),
    ],
)
def test_symmetry(symmetry, after):
    assert dab(Draft(level(". . ./. . .")), (1, 1), BrushType.WALL, symmetry=symmetry) == after


def test_a_drag_paints_each_cell_once_and_is_undone_whole():
    draft = Draft(start := level("1 1 1 1"))
    for cells in cells_between((1, 1), (1, 3)), cells_between((1, 3), (1, 2)):
        draft.paint(cells, Brush(BrushType.STACK, 2), Symmetry.NONE)
    assert draft.design.cells == ("2>1 2>1 2>1 1",)
    draft.undo()
    assert (draft.design, draft.can_undo) == (start, False)
    draft.redo()
    assert draft.design.cells == ("2>1 2>1 2>1 1",)
    draft.undo()
    assert dab(draft, (1, 4), BrushType.ERASE) == "1 1 1 ." and not draft.can_redo


@pytest.mark.parametrize(
    "text", ["43", "1b0", "1b100", "oo", "o o/o", "", "1>43", "o " * 31, "1q", "1z"]
)
def test_a_level_is_always_well_formed(text):
    with pytest.raises(InputError):
        level(text)


def test_the_dealer_keeps_all_that_was_placed_and_proves_its_deal():
    words, dealt = [*["o"] * 14, ".", "X", "%", "oi", "ok", "ol", "oh", "ob9", "o>o", "5", "6>o"], 0
    for seed in range(80):
        rng = Random(seed)
        rows = "/".join(" ".join(rng.choices(words, k=6)) for _ in range(4))
        design = level(rows, shift=rng.choice(SHIFTS))
        try:
            deal = finish(dealing_level(design, seed))
        except FlawError:
            continue
        dealt += 1
        assert reduce(Board.play, deal.line, deal.board).is_cleared
        exact = with_kinds_of(design, deal.board)
        assert exact.outline == deal.board and not exact.needs_dealer
        for drawn, got in zip(design.contents.values(), exact.contents.values(), strict=True):
            assert type(drawn.special) is type(got.special)
            assert all(a in (DEALT, b) for a, b in zip(drawn.kinds, got.kinds, strict=True))
    assert dealt > 20


@pytest.mark.parametrize(
    ("design", "why", "cells"),
    [
        (level(". X"), "no tiles", []),
        (level("o o o"), "odd (3)", []),
        (level("1 2 2 3"), "without a partner", [(1, 1), (1, 4)]),
        (level("o X o o o", outside=False), "Walls shut in", [(1, 1)]),
        (level("oi . o o o"), "no tile beside it", [(1, 1)]),
        (level("1i 1i . 2 2"), "never thawed", [(1, 1), (1, 2)]),
        (level("1k 1l"), "never opened", [(1, 2)]),
        (level("1b1 2 2 1", outside=False), "went off first", [(1, 1)]),
        (level("3 3 1 2 1 2", shift="left", outside=False), "stuck", [(1, n) for n in range(3, 7)]),
        (level("1 2 2", caged_kinds=1), "without a partner", [(1, 1)]),
        (level("2 2", caged_kinds=1), "caged", []),
        (level("o o", break_crates=True), "crates", []),
        (level("o o", combo_goal=2), "combo", []),
    ],
)
def test_it_shows_why_a_level_cannot_be_won(design, why, cells):
    finding = finish(checking(design))
    assert finding.verdict is Verdict.IMPOSSIBLE
    assert why in str(finding.flaw) and sorted(finding.flaw.cells) == cells


@pytest.mark.parametrize("cages", [0, 1])
def test_a_jam_is_given_as_the_reason(cages):
    finding = finish(checking(level("1 2 3/2 1 3", caged_kinds=cages)))
    assert finding.verdict is Verdict.IMPOSSIBLE and finding.shuffle_may_help
    assert finding.cells == {(1, 1), (1, 2), (2, 1), (2, 2)}


def test_exact_tiles_that_need_a_shuffle_can_still_be_played():
    design = level("1 X 1 2 2", outside=False)
    assert finish(checking(design)).shuffle_may_help
    assert game_of(design).board == design.outline


def test_a_dealer_that_gives_up_claims_no_proof():
    finding = finish(checking(level("oi oi . o o")))
    assert finding.verdict is Verdict.UNKNOWN
    assert finding.flaw.cells == {(1, 1), (1, 2)}
    assert finish(checking(level("1i 1i . o", caged_kinds=1))).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize(
    "text", ["3 2 1/2 3 1", "1 1 . 2i . o", "1 1 2", "2 X 1 1 2 X", "1 1 o", "1 o 2 3"]
)
def test_a_goal_can_be_won_where_the_board_cannot_be_cleared(text):
    design = level(text, caged_kinds=1, outside=False)
    assert finish(checking(design)).verdict is Verdict.SOLVED
    assert finish(rating(design)).won
    game = game_of(design)
    game.act(Match(*game.board.position().cells_by_kind()[1]))
    assert playable_game(game_to_bytes(game)).status is Status.WON
    with pytest.raises(FlawError, match="no way to clear"):
        finish(proven_deal(design, 0))


@pytest.mark.parametrize("goal", [{"caged_kinds": 2}, {"break_crates": True}, {"combo_goal": 5}])
def test_a_goal_is_dealt_on_an_odd_number_of_tiles(goal):
    design = level("o o o o>o o/o % 7 o o/o o o o o/o o o o .", kinds=4, **goal)
    assert not design.can_be_paired and not design.own_terms.reshuffles
    assert finish(checking(design)).verdict is Verdict.SOLVED
    boards = {game_of(design, seed).board for seed in range(5)}
    assert len(boards) > 1
    for board in boards:
        assert board[2, 3] == 7 and list(odd_kinds(board)) == [4] and max(board.kind_counts) == 7


def test_a_search_for_the_goal_that_is_cut_short_proves_nothing(monkeypatch):
    monkeypatch.setattr("game.extras.editor.level_rating._NODES", 2)
    design = level("1 2 3 3 2 1 . 4i . 4", caged_kinds=1, outside=False)
    assert finish(checking(design)).verdict is Verdict.UNKNOWN


def test_ratings_follow_size_and_time():
    small, usual = finish(rating(level("o o o o/o o o o", kinds=2))), finish(rating(STARTER))
    assert small.grade == 0 and small.fair_seconds < usual.fair_seconds
    assert finish(rating(STARTER.changed(seconds=usual.fair_seconds))).won == usual.won
    rushed = finish(rating(STARTER.changed(seconds=15)))
    assert (rushed.grade, rushed.won, rushed.too_late) == (3, 0, usual.won)


def test_each_level_ranks_apart_whatever_its_deal():
    one, other = level("o o o o/o o o o"), level("o o o o/o o o o", seconds=60)
    assert category_of(game_of(one, 1).setup) == category_of(game_of(one, 2).setup)
    assert category_of(game_of(one).setup) != category_of(game_of(other).setup)
    assert not category_of(game_of(other).setup).terms
    assert game_of(other).ms_left == 60_000


def test_only_a_dealt_level_offers_a_new_board():
    assert another_like(game_of(level("o o")), 1)
    assert another_like(game_of(level("1 1")), 1) is None
