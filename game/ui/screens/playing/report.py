"""What there is to say about a game that is over."""

from typing import NamedTuple

from game.i18n import tr, tr_count
from game.modes import Progress, daily
from game.play.game import Game, Status
from game.play.mode import Restart, Stars
from game.play.records import Record, Standings
from game.progress import achievements, results
from game.progress.achievements import Unlock
from game.progress.sharing import share_text
from game.ui.screens.parts import names
from game.ui.words import clock_text


class Reward(NamedTuple):
    """`picture` is an icon's name or an unlock. One that is not `is_won` is the next to aim for."""

    caption: str
    name: str
    picture: str | Unlock
    is_won: bool = True


class Report:
    """With no `record`, the game was not the player's alone, or its run goes on."""

    def __init__(
        self, game: Game, record: Record | None, progress: Progress, is_kept: bool
    ) -> None:
        self.summary = game.setup.mode.summary(progress, game.status is Status.WON)
        self.title = self.summary.title or _title(game)
        self.facts = [*_facts(game, is_kept), *self.summary.facts]
        self.rewards: list[Reward] = []
        self.to_share = ""
        if record:
            self._compare(game, record, progress)

    def _compare(self, game: Game, record: Record, progress: Progress) -> None:
        now = progress.standings
        before = Standings(other for other in now.games if other != record)
        has_stars = record.won and game.setup.mode.policy.stars is Stars.COLLECTED
        rewards = (
            _unlock(before, now, has_stars),
            _achievement(before, now),
            _rank(record, before, now),
        )
        self.rewards = sorted(filter(None, rewards), key=lambda reward: not reward.is_won)
        if game.setup.mode.policy.restart is Restart.UNRANKED:
            is_first = results.is_first_attempt(now, record)
            self.to_share = share_text(game, daily.streak(progress), is_first)
            if not is_first:
                self.facts.append((tr("Not the first attempt"), tr("Not ranked")))


def _unlock(before: Standings, now: Standings, shows_next: bool) -> Reward | None:
    still_locked = achievements.locked(now)
    for unlock in achievements.locked(before):
        if unlock not in still_locked:
            return Reward(tr("Unlocked!"), names.unlock_name(unlock), unlock)
    if not (shows_next and still_locked):
        return None
    unlock = still_locked[0]
    missing = unlock.stars - achievements.stars(now)
    caption = tr_count("{count} more star for", "{count} more stars for", missing)
    return Reward(caption, names.unlock_name(unlock), unlock, is_won=False)


def _achievement(before: Standings, now: Standings) -> Reward | None:
    """Several share one card, which names the last two in the list."""
    had = achievements.earned(before)
    if not (new := [one for one in achievements.earned(now) if one not in had]):
        return None
    caption = tr_count("New achievement!", "{count} achievements!", len(new))
    return Reward(caption, " · ".join(tr(one.name) for one in new[:-3:-1]), new[-1].icon)


def _rank(record: Record, before: Standings, now: Standings) -> Reward | None:
    top, earlier = (results.ranking(one, record.category) for one in (now, before))
    if record not in top:
        return None
    rank = tr("Rank {place}", place=top.index(record) + 1)
    if record == top[0] and earlier:
        return Reward(rank, _margin(record, earlier[0]), "trophy")
    return Reward(tr("Records"), rank, "trophy")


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
            return (
                tr("That combo is out of reach") if game.terms.combo_goal else tr("No moves left")
            )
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
    if pace := results.pace_note(game):
        facts.append((tr("Pace"), pace))
    if game.ai_moved:
        facts.append((tr("Taken over from the AI"), tr("Not ranked")))
    elif not is_kept:
        facts.append((tr("This game is not saved"), tr("Not ranked")))
    return facts
