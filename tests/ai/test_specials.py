from game.ai import Verdict, solve
from game.ai.coach.advisor import Advisor
from game.ai.coach.hints import Reason
from game.ai.measuring.simulate import GameSeries, simulate
from game.engine import Recipe, Rules, deal, parse_board
from game.engine.dealing.stable_random import StableRandom
from game.engine.specials import SPECIALS
from game.engine.work import finish
from game.modes.rivals import FaceDownBelief
from tests.engine import plain_specials as plain


def can_be_won(board):
    return plain.can_be_won(board.cells, board.rules)


def hints_for(text):
    board, advisor = parse_board(text), Advisor()
    finish(advisor.study(board))
    return advisor.hints(board)


def test_verdicts_are_those_of_brute_force():
    boards = [plain.random_board(seed) for seed in range(250)]
    verdicts = [solve(board, nodes=100_000).verdict for board in boards]
    assert verdicts == [Verdict.SOLVED if can_be_won(b) else Verdict.IMPOSSIBLE for b in boards]
    assert min(map(verdicts.count, (Verdict.SOLVED, Verdict.IMPOSSIBLE))) > 40


def test_outlook_and_hints_stay_true_throughout_a_game():
    for seed in range(80):
        board, advisor = plain.random_board(seed), Advisor()
        while moves := board.moves():
            finish(advisor.study(board))
            assert (advisor.outlook(board) is Verdict.SOLVED) == can_be_won(board)
            for hint in advisor.hints(board):
                assert hint.safe == can_be_won(board.play(hint.move))
                assert board.face_down.isdisjoint(hint.cells)
                assert hint.reveals != board.face_down.isdisjoint(hint.move)
            board = board.play(moves[seed % len(moves)])


def test_lookahead_wins_full_sized_deals():
    for seed, shift in enumerate(("none", "down") * 3):
        rules, specials = Rules(shift=shift), tuple(SPECIALS)
        recipe = Recipe(rows=8, columns=14, kinds=28, rules=rules, specials=specials, seed=seed)
        assert solve(deal(recipe).board, nodes=10_000).verdict is Verdict.SOLVED


def test_hints_give_their_reasons():
    assert [hint.reason for hint in hints_for("1b2 1 2 2")] == [Reason.DEFUSES, Reason.BEATS_FUSE]
    assert hints_for("1k 1 1l 1l 2 2")[0].reason is Reason.LAST_PAIR
    assert Reason.TAKES_KEY in {hint.reason for hint in hints_for("1k 1 2l 2 3>3 3>3")}
    frees = next(hint for hint in hints_for("1 1 2i 2 3>3 3>3") if hint.move[0] == (1, 1))
    assert (frees.reason, frees.cells) == (Reason.FREES, ((1, 3),))


def test_a_guess_does_not_depend_on_where_face_down_kinds_lie():
    boards = parse_board("1h 2h 3h 1 2 3"), parse_board("3h 1h 2h 1 2 3")
    first, second = (FaceDownBelief(board, StableRandom(0)) for board in boards)
    assert first.imagined == second.imagined
    for cell in sorted(boards[1].face_down):
        second.peek(cell)
        assert second.imagined[cell] == boards[1][cell]
        assert second.imagined.kind_counts == boards[1].kind_counts


def test_a_game_that_a_bomb_ends_is_not_cleared():
    recipe = Recipe(rows=6, columns=8, kinds=4, specials=("bomb",), special_amount=3)
    careless, careful = simulate(
        [GameSeries(recipe, 10, nodes=10_000)], ["random", "lookahead"]
    ).values()
    assert careless.cleared < careful.cleared == 10
