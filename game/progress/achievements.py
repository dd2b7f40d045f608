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
    Practice,
    Puzzle,
    Race,
    daily,
    levels,
    rivals,
)
from game.play.records import Record, Standings
from game.progress import results

Measure = Callable[[Standings], int]

_SIZEABLE = 30
"""Pairs. On a smaller board, feats come cheap."""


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
    """From the levels and the puzzles."""
    return sum(sum(series.stars(standings).values()) for series in (Campaign, Puzzle))


def locked(standings: Standings) -> list[Unlock]:
    earned = stars(standings)
    return [unlock for unlock in UNLOCKS if unlock.stars > earned]


def _wins(test: Callable[[Record], object]) -> Measure:
    return lambda standings: sum(
        bool(test(win)) for win in standings.wins if win.pairs >= _SIZEABLE
    )


def _faster_than(ms_a_pair: int) -> Measure:
    return _wins(
        lambda win: win.clock_ms < ms_a_pair * win.pairs and win.category.mode == Basic.name
    )


def _beaten(strength: int) -> Measure:
    return lambda standings: sum(
        Race.restored(win.category).strength == strength for win in standings.wins_in(Race.name)
    )


def _levels_won(standings: Standings) -> int:
    return len(Campaign.stars(standings))


def _best_run(standings: Standings) -> int:
    return max((run.boards for run in standings.wins_in(Marathon.name)), default=0)


def _shifts_won(standings: Standings) -> int:
    rules = {win.category.rules.shift for win in standings.wins}
    won = (number for number in Campaign.stars(standings) if number <= Campaign.length())
    return len(rules | {levels.level(number).recipe.rules.shift for number in won})


ACHIEVEMENTS = (
    Achievement(N_("First link"), N_("Win a game"), "check", lambda s: len(s.wins)),
    Achievement(
        N_("On my own"),
        N_("Win Basic with no aids"),
        "hand",
        _wins(lambda win: win.category.mode == Basic.name and not win.aids),
    ),
    Achievement(N_("Quick eye"), N_("Win Basic at under 2.5 s a pair"), "eye", _faster_than(2_500)),
    Achievement(
        N_("Lightning"), N_("Win Basic at under 1.5 s a pair"), "flame", _faster_than(1_500)
    ),
    Achievement(
        N_("By a whisker"),
        N_("Win with under 5 s on the clock"),
        "clock",
        _wins(lambda win: 0 < win.category.seconds * 1000 - win.clock_ms < 5_000),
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
        _wins(lambda win: win.category.mode == Custom.name and win.category.rules.turns == 1),
    ),
    Achievement(
        N_("Vast ocean"),
        N_("Clear a 16×30 board"),
        "sliders",
        _wins(lambda win: win.pairs >= 240),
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
