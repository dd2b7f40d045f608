"""What the coach says of a hint, of a lost position and of a whole game."""

from game.ai.coach.hints import Hint, Reason
from game.ai.coach.review import GameReview, Mark
from game.i18n import N_, tr, tr_count
from game.play.game import Game, Status

_REASONS = {
    Reason.ONLY_MOVE: N_("This is the only move."),
    Reason.DEFUSES: N_("It takes a bomb."),
    Reason.BEATS_FUSE: N_("It leaves time to reach the bomb."),
    Reason.OPENS_CAGES: N_("It frees two of the animals."),
    Reason.BREAKS_CRATE: N_("It breaks a crate."),
    Reason.TAKES_KEY: N_("It takes a key, and the locks are waiting for that."),
    Reason.FREES: N_("It also frees what is marked beside it."),
    Reason.AVOIDS_JAM: N_("The other way to pair this kind would jam the dashed tiles."),
    Reason.LAST_PAIR: N_("These are the last two of their kind."),
    Reason.WHOLE_KIND: N_("All {count} of this kind can go now."),
    Reason.WINNING_LINE: "",
    Reason.BEST_GUESS: N_("This pair looks best."),
}


def hint_sentence(hint: Hint, game: Game) -> str:
    if hint.reason is Reason.REACHES_GOAL:
        return tr("Take this pair, and you have won!")
    if hint.reason is Reason.LOST:
        return tr("This pair joins. {loss}", loss=loss_sentence(game))
    reason = tr(_REASONS[hint.reason], count=len(hint.cells))
    if hint.safe:
        return tr("Go ahead, this one is safe. {reason}", reason=reason).strip()
    return tr("I cannot promise that this one is safe. {reason}", reason=reason)


def loss_sentence(game: Game) -> str:
    """For a position that is proven lost. A shuffle may still save the game."""
    if game.terms.reshuffles and game.goal:
        return tr("As the tiles lie, the goal is out of reach until they are shuffled.")
    if game.terms.reshuffles:
        return tr("As the tiles lie, they cannot all go until they are shuffled.")
    if game.goal:
        return tr("From here the goal is out of reach.")
    return tr("From here the board cannot be cleared.")


def ending_sentence(game: Game) -> str:
    match game.status:
        case Status.PLAYING:
            return tr("This game is not over yet.")
        case Status.WON:
            return tr("You reached the goal!") if game.goal else tr("You won!")
        case Status.GOAL_MISSED if game.terms.combo_goal:
            return tr("The combo broke off, with too few pairs left to build it again.")
        case Status.STUCK | Status.GOAL_MISSED:
            return tr("The game ended in a dead end.")
        case Status.BLOWN_UP:
            return tr("The bomb went off.")
        case Status.OUT_OF_TIME:
            return tr("Your rival was quicker.") if game.setup.rival else tr("The time ran out.")


def moves_sentence(game: Game, review: GameReview) -> str:
    """What the moves had to do with the ending."""
    if (index := review.main_mistake) is not None:
        number = game.move_number(index)
        if game.status is Status.WON:
            if next(step for step in game.steps[index + 1 :] if step.rearranges).by_wand:
                return tr("Move {number} was a trap, but the wand got you out.", number=number)
            return tr("Move {number} was a trap, but a shuffle got you out.", number=number)
        if game.status in (Status.STUCK, Status.BLOWN_UP) and index == review.decisive_mistake:
            return tr("Move {number} lost a game that could be won.", number=number)
        return tr("Move {number} was a trap: it leads to a dead end.", number=number)
    if not review.marks:
        return tr("No move was made.")
    if review.marks[0] is Mark.ALREADY_LOST:
        return tr("As the tiles were dealt, there was no way through.")
    if Mark.UNDECIDED in review.marks:
        return tr("I could not work out every move, and found none to blame.")
    if Mark.ALREADY_LOST in review.marks:
        return tr("No one move was to blame.")
    if game.status is Status.WON and not game.mixed_up:
        return tr("Not one wrong move.")
    return tr("None of your pairs led to a dead end.")


def words_sentence(game: Game) -> str:
    if not game.mixed_up:
        return ""
    return tr_count(
        "You gave {count} word a wrong partner.",
        "You gave {count} words a wrong partner.",
        len(game.mixed_up),
    )
