"""What there is to say about a game that is over."""

from game.i18n import tr
from game.modes import Progress, daily
from game.play.game import Game, Status
from game.play.mode import Restart
from game.play.records import Record, Standings
from game.progress import achievements, results
from game.progress.sharing import share_text
from game.ui.screens.parts import names
from game.ui.words import clock_text

_MOST_NEWS = 3


class Report:
    """With no `record`, the game was not the player's alone, or its run goes on."""

    def __init__(
        self, game: Game, record: Record | None, progress: Progress, is_kept: bool
    ) -> None:
        self.summary = game.setup.mode.summary(progress, game.status is Status.WON)
        self.title = self.summary.title or _title(game)
        self.facts = [*_facts(game, is_kept), *self.summary.facts]
        self.place = 0
        self.news: list[tuple[str, str]] = []
        """Each with its icon."""
        self.to_share = ""
        if record:
            self._compare(game, record, progress)

    def _compare(self, game: Game, record: Record, progress: Progress) -> None:
        now = progress.standings
        before = Standings(other for other in now.games if other != record)
        top, earlier = (results.ranking(one, record.category) for one in (now, before))
        self.place = top.index(record) + 1 if record in top else 0
        if self.place == 1 and earlier:
            self.news.append(("trophy", _margin(record, earlier[0])))
        if game.setup.mode.policy.restart is Restart.UNRANKED:
            is_first = results.is_first_attempt(now, record)
            self.to_share = share_text(game, daily.streak(progress), is_first)
            if not is_first:
                self.facts.append((tr("Not the first attempt"), tr("Not ranked")))
        for unlock in achievements.locked(before):
            if unlock not in achievements.locked(now):
                self.news.append(("gift", tr("Unlocked: {name}", name=names.unlock_name(unlock))))
        had = achievements.earned(before)
        if new := [tr(one.name) for one in achievements.earned(now) if one not in had]:
            self.news.append(("medal", tr("Achievement: {name}", name=" · ".join(new[:3]))))
        del self.news[_MOST_NEWS:]


def _margin(record: Record, old: Record) -> str:
    if record.score > old.score:
        return tr("New record, by {points} points!", points=record.score - old.score)
    return tr("New record, by {seconds:.1f} s!", seconds=(old.clock_ms - record.clock_ms) / 1000)


def _title(game: Game) -> str:
    racing = bool(game.setup.rival)
    match game.status:
        case Status.WON if racing:
            return tr("You won the race!")
        case Status.WON:
            return tr("Goal reached!") if game.goal else tr("Board cleared!")
        case Status.STUCK:
            return tr("No lives left") if game.terms.lives else tr("No moves left")
        case Status.BLOWN_UP:
            return tr("The bomb went off")
        case Status.GOAL_MISSED:
            return tr("That combo is out of reach")
    return tr("Your rival finished first") if racing else tr("Time is up")


def _facts(game: Game, is_kept: bool) -> list[tuple[str, str]]:
    run = game.run_so_far
    facts = [(tr("Time"), clock_text(run.ms))]
    if game.status is not Status.WON:
        goal = game.goal and (tr("Goal"), f"{game.goal.done}/{game.goal.needed}")
        facts.append(goal or (tr("Pairs left"), str(game.pairs_left)))
    elif game.setup.rival and game.ms_left:
        facts.append((tr("Ahead by"), tr("{seconds:.1f} s", seconds=game.ms_left / 1000)))
    if game.time_bonus:
        facts.append((tr("Time bonus"), f"+{game.time_bonus}"))
    if game.best_combo > 1:
        facts.append((tr("Best combo"), f"×{game.best_combo}"))
    facts.append((tr("Aids used"), str(run.aids)))
    if game.ai_moved:
        facts.append((tr("Taken over from the AI"), tr("Not ranked")))
    elif not is_kept:
        facts.append((tr("This game is not saved"), tr("Not ranked")))
    return facts
