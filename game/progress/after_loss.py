"""What may help a player who has lost: a slower pace, or passing the level by."""

from game.modes import Campaign
from game.modes.starting import at_pace
from game.play.game import Game
from game.play.mode_rules import Pace
from game.play.records import Standings

_MARGIN = 1.1


def slower_pace(game: Game) -> Pace | None:
    """The quickest slower pace at which the player, at this game's speed, would have had time."""
    slower = [
        pace
        for pace in Pace
        if at_pace(game.setup, pace).terms.pace.stretch > game.terms.pace.stretch
    ]
    if not slower:
        return None
    return next((pace for pace in slower if _leaves_time(game, pace)), slower[-1])


def _leaves_time(game: Game, pace: Pace) -> bool:
    terms, pairs = game.setup.terms.changed(pace=pace), game.setup.board.pairs_left
    ms_a_pair = _MARGIN * game.clock_ms / max(game.pairs_removed, 1)
    if terms.combo_goal and ms_a_pair > terms.combo_gap_ms:
        return False
    if terms.limit_ms is None:
        return True
    return pairs * ms_a_pair <= (terms.limit_ms + pairs * terms.ms_per_pair) * pace.stretch


def level_after_passing(game: Game, standings: Standings) -> Campaign | None:
    mode = game.setup.mode
    if not isinstance(mode, Campaign) or mode.number >= mode.length():
        return None
    may_pass = mode.number in mode.passable(standings) - mode.stars(standings).keys()
    return Campaign(mode.number + 1) if may_pass else None
