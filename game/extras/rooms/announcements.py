"""What a room says in words, for the page, the window and the terminal alike."""

from collections.abc import Iterator, Sequence

from game.extras.rooms.server_messages import (
    BoardChange,
    BoardUpdate,
    PlayerInfo,
    Roster,
    WaitingFor,
)
from game.extras.rooms.states import Phase
from game.i18n import Phrase
from game.modes.rivals import STRENGTHS

MOST_AT_ONCE = 4
"""Announcements in one broadcast. Nobody could read more, and the roster shows the rest."""
_MOST_NAMES = 3


def changes(before: Roster, after: Roster, by_host: bool) -> Iterator[Phrase]:
    """What the host or the guests have done between two rosters."""
    now = {player.number: player for player in after.players}
    stayed = [(was, now[was.number]) for was in before.players if was.number in now]
    missing = [was for was in before.players if was.number not in now and not was.gone]
    if by_host and missing:
        yield Phrase("The host has removed {names}.", names=_names(missing))
    elif left := missing + [player for was, player in stayed if player.gone and not was.gone]:
        yield Phrase("{names} left the room.", names=_names(left))
    known = {player.number for player in before.players}
    if rivals := [one for one in after.players if one.strength and one.number not in known]:
        yield Phrase("The host has added an AI rival: {names}.", names=_names(rivals))
    for was, player in stayed:
        if player.name != was.name:
            yield Phrase("{old} is now called {new}.", old=was.name, new=player.name)
        if player.head_start != was.head_start:
            yield _head_start(player)
    if after.locked != before.locked:
        locked = Phrase("The host has locked the room.")
        yield locked if after.locked else Phrase("The host has unlocked the room.")
    if (after.options, after.photos) != (before.options, before.photos):
        yield Phrase("The host has changed the game's settings.")


def _head_start(player: PlayerInfo) -> Phrase:
    if not player.head_start:
        return Phrase("{name} no longer has a head start.", name=_name(player))
    return Phrase(
        "{name} gets a head start, with {percent}% of the pairs already gone.",
        name=_name(player),
        percent=player.head_start,
    )


def outcome(roster: Roster) -> list[Phrase]:
    """Who won the series, if it is over, and who won the last round."""
    if roster.phase not in (Phase.RESULTS, Phase.PODIUM):
        return []
    time, lines = f"{roster.seconds // 60}:{roster.seconds % 60:02}", []
    if roster.options.shared:
        return [Phrase("Cleared together in {time}!", time=time)]
    first = [player for player in roster.players if player.place == 1 and player.points]
    if roster.phase is Phase.PODIUM and len(first) > 1:
        lines.append(Phrase("{names} share first place!", names=_names(first)))
    elif roster.phase is Phase.PODIUM and first:
        lines.append(Phrase("{name} wins!", name=_name(first[0])))
    winner = [player for player in roster.players if player.number == roster.winner]
    if winner and (not lines or winner != first):
        lines.append(Phrase("{name} took this round, in {time}.", name=_names(winner), time=time))
    return lines


def status(roster: Roster) -> Phrase | None:
    """What the next round waits for."""
    if roster.phase in (Phase.COUNTDOWN, Phase.PLAYING):
        return None
    what, numbers, seconds = roster.waiting
    match what:
        case WaitingFor.HOST:
            return Phrase("The host starts the game.")
        case WaitingFor.ENOUGH_READY:
            ready = sum(player.ready and player.present for player in roster.players)
            return Phrase(
                "Ready so far: {ready} of the {needed} needed to start.",
                needed=roster.options.players,
                ready=ready,
            )
        case WaitingFor.ALL_READY:
            return Phrase("It starts when everyone is ready.")
        case WaitingFor.ANOTHER_PLAYER:
            return Phrase("Nobody else is here. Waiting for another player to join.")
    names = _names([player for player in roster.players if player.number in numbers])
    if seconds is None:
        return Phrase("Waiting for {names}.", names=names)
    return Phrase("Waiting for {names}. Starting in {seconds}s.", names=names, seconds=seconds)


def about_shuffle(update: BoardUpdate, is_own: bool) -> list[Phrase]:
    """Why a board has been shuffled unasked. `is_own` tells whose move has caused it."""
    remarks = []
    if update.change is BoardChange.DEAD_END:
        remarks.append(Phrase("No way on, so the tiles were shuffled."))
    elif update.change is BoardChange.BOMB and is_own:
        remarks.append(Phrase("Boom! That pair is back, and the bomb has a new fuse."))
    elif update.change is BoardChange.BOMB:
        remarks.append(Phrase("Someone set off the bomb. It has a new fuse."))
    return [*remarks, *update.concessions]


def _name(player: PlayerInfo) -> Phrase | str:
    rival = STRENGTHS.get(player.strength)
    return Phrase(rival.name) if rival and rival.name == player.name else player.name


def _names(players: Sequence[PlayerInfo]) -> Phrase | str:
    first, *others = map(_name, players)
    if len(players) > _MOST_NAMES:
        return Phrase("{name} and {count} others", name=first, count=len(others))
    if len(others) == 2:
        return Phrase("{a}, {b} and {c}", a=first, b=others[0], c=others[1])
    return Phrase("{a} and {b}", a=first, b=others[0]) if others else first
