"""Achievements, and what stars unlock. Both follow from the records, old ones included."""

from collections.abc import Callable
from typing import NamedTuple

from game import modes
from game.engine import SHIFTS
from game.i18n import N_
from game.modes import (
    Basic,
    Campaign,
    Custom,
    Daily,
    Marathon,
    Mode,
    Practice,
    Puzzle,
    Race,
    Relaxed,
    daily,
    levels,
    rivals,
)
from game.play.records import Ending, Record, Standings
from game.progress import results

Measure = Callable[[Standings], int]

_PAIRS_FOR_SPEED = 30
"""On a smaller board, speed comes cheap."""


class Achievement(NamedTuple):
    name: str
    task: str
    icon: str
    count: Measure
    needed: int = 1

    def progress(self, standings: Standings) -> int:
        return min(self.count(standings), self.needed)


class Unlock(NamedTuple):
    """A value of a setting that takes this many stars. Any that is not listed is open."""

    stars: int
    setting: str
    value: str


UNLOCKS = (
    Unlock(5, "link_style", "jade"),
    Unlock(12, "tile_set", "garden"),
    Unlock(22, "link_style", "blossom"),
    Unlock(34, "tile_set", "bamboo"),
    Unlock(48, "background", "snow"),
    Unlock(62, "tile_set", "sunset"),
    Unlock(78, "link_style", "starlight"),
    Unlock(96, "tile_set", "snow"),
    Unlock(115, "background", "moon"),
    Unlock(135, "tile_set", "lanterns"),
    Unlock(160, "link_style", "rainbow"),
    Unlock(190, "tile_set", "moon"),
)


def stars(standings: Standings) -> int:
    """The best of each level and puzzle, and those of every Relaxed win."""
    best = sum(sum(series.stars(standings).values()) for series in (Campaign, Puzzle))
    return best + sum(win.stars for win in standings.wins_in(Relaxed.name))


def locked(standings: Standings) -> list[Unlock]:
    earned = stars(standings)
    return [unlock for unlock in UNLOCKS if unlock.stars > earned]


def _wins(mode: type[Mode], test: Callable[[Record], object]) -> Measure:
    return lambda standings: sum(bool(test(win)) for win in standings.wins_in(mode.name))


def _endings(test: Callable[[Ending], object]) -> Measure:
    return lambda standings: sum(bool(test(win.ending)) for win in standings.wins if win.ending)


def _faster_than(ms_a_pair: int) -> Measure:
    return _wins(
        Basic, lambda win: win.pairs >= _PAIRS_FOR_SPEED and win.clock_ms < ms_a_pair * win.pairs
    )


def _is_vast(ending: Ending) -> bool:
    short, long = sorted((ending.rows, ending.columns))
    return ending.cleared and short >= 16 and long >= 30


def _beaten(strength: int) -> Measure:
    return lambda standings: sum(
        Race.restored(win.category).strength == strength for win in standings.wins_in(Race.name)
    )


def _levels_won(standings: Standings) -> int:
    return sum(1 <= number <= Campaign.length() for number in Campaign.stars(standings))


def _best_run(standings: Standings) -> int:
    return max((run.boards for run in standings.wins_in(Marathon.name)), default=0)


def _shifts_won(standings: Standings) -> int:
    in_runs = range(1, min(_best_run(standings), len(SHIFTS)) + 1)
    shifts = {Marathon(board).source(0).rules.shift for board in in_runs}
    return len(shifts | {win.ending.shift for win in standings.wins if win.ending})


ACHIEVEMENTS = (
    Achievement(N_("First link"), N_("Win a game"), "check", lambda s: len(s.wins)),
    Achievement(
        N_("On my own"),
        N_("Win Basic with no aids"),
        "hand",
        _wins(Basic, lambda win: not win.aids),
    ),
    Achievement(
        N_("Quick eye"), N_("Basic: 30+ pairs, under 2.5 s each"), "eye", _faster_than(2_500)
    ),
    Achievement(
        N_("Lightning"), N_("Basic: 30+ pairs, under 1.5 s each"), "flame", _faster_than(1_500)
    ),
    Achievement(
        N_("By a whisker"),
        N_("Win with under 5 s on the clock"),
        "clock",
        _endings(lambda ending: ending.ms_left is not None and ending.ms_left < 5_000),
    ),
    Achievement(
        N_("On a roll"),
        N_("Win ten games in a row"),
        "trophy",
        lambda s: results.win_streaks(s)[1],
        10,
    ),
    Achievement(
        N_("Five thousand"),
        N_("Remove 5,000 pairs"),
        "chart",
        lambda s: sum(game.pairs for game in s.games),
        5_000,
    ),
    Achievement(N_("Out of the garden"), N_("Win 12 levels"), "map", _levels_won, 12),
    Achievement(N_("Half way"), N_("Win 36 levels"), "lantern", _levels_won, 36),
    Achievement(N_("To the moon"), N_("Win every level"), "crown", _levels_won, levels.LEVEL_COUNT),
    Achievement(
        N_("Perfectionist"),
        N_("Get three stars on 24 levels"),
        "star",
        lambda s: [*Campaign.stars(s).values()].count(3),
        24,
    ),
    Achievement(
        N_("Thinker"), N_("Solve 12 puzzles"), "puzzle", lambda s: len(Puzzle.stars(s)), 12
    ),
    Achievement(
        N_("Grandmaster"), N_("Solve 36 puzzles"), "medal", lambda s: len(Puzzle.stars(s)), 36
    ),
    Achievement(
        N_("Three days"),
        N_("Win the Daily three days in a row"),
        "calendar",
        daily.best_streak,
        3,
    ),
    Achievement(
        N_("Good habit"),
        N_("Win the Daily 14 days in a row"),
        "teacup",
        daily.best_streak,
        14,
    ),
    Achievement(
        N_("Time traveller"),
        N_("Win a past day's Daily"),
        "undo",
        lambda s: sum(win.late for win in s.wins_in(Daily.name)),
    ),
    Achievement(
        N_("Wiser than the owl"), N_("Win a race against Owl"), "tiles/cute/owl", _beaten(3)
    ),
    Achievement(
        N_("Dragon tamer"), N_("Win a race against Dragon"), "tiles/moon/dragon", _beaten(5)
    ),
    Achievement(
        N_("Better than before"), N_("Beat your own ghost"), "ghost", _beaten(rivals.GHOST)
    ),
    Achievement(N_("Second wind"), N_("Clear 5 boards in a Marathon"), "heart", _best_run, 5),
    Achievement(
        N_("Long distance"), N_("Clear 12 boards in a Marathon"), "marathon", _best_run, 12
    ),
    Achievement(
        N_("Every way"),
        N_("Win under each of the 13 shifts"),
        "shuffle",
        _shifts_won,
        len(SHIFTS),
    ),
    Achievement(
        N_("Straight and narrow"),
        N_("Win a custom game with one turn"),
        "arrow",
        _wins(Custom, lambda win: win.category.rules.turns == 1),
    ),
    Achievement(
        N_("Vast ocean"),
        N_("Clear a 16×30 board"),
        "sliders",
        _endings(_is_vast),
    ),
    Achievement(
        N_("Student"),
        N_("Win three practice boards"),
        "magnifier",
        lambda s: len(s.wins_in(Practice.name)),
        3,
    ),
    Achievement(
        N_("Explorer"),
        N_("Win in seven modes"),
        "gift",
        lambda s: len({win.category.mode for win in s.wins} & modes.MODES.keys()),
        7,
    ),
)


def earned(standings: Standings) -> list[Achievement]:
    return [one for one in ACHIEVEMENTS if one.progress(standings) == one.needed]
