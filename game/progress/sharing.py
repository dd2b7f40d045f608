"""A finished game in three lines, to paste into a chat. It gives nothing of the board away."""

from itertools import pairwise

from game.i18n import tr, tr_count
from game.play.game import Game, Status
from game.progress.results import pace_note, star_conditions

_BARS = "▁▂▃▄▅▆▇"
_STRETCHES = 10
_SLOWEST_MS_A_PAIR = 8_000


def share_text(game: Game, streak: int, is_first_attempt: bool) -> str:
    stars = "".join("★" if earned else "☆" for earned in star_conditions(game))
    minutes, seconds = divmod(game.clock_ms // 1000, 60)
    result = f"{stars} {minutes}:{seconds:02}"
    if game.status is not Status.WON:
        result = tr_count("{count} pair left", "{count} pairs left", game.pairs_left)
    facts = (
        result,
        tr("{score} points", score=game.score),
        tr("streak {days}", days=streak) if streak else "",
        pace_note(game),
        "" if is_first_attempt else tr("not the first attempt"),
    )
    title = tr("Lianliankan · {title}", title=game.setup.mode.title)
    return "\n".join(filter(None, (title, " · ".join(filter(None, facts)), _pace_bars(game))))


def _pace_bars(game: Game) -> str:
    """A bar for each stretch of the game: the taller, the faster."""
    reached = {step.pairs: step.cause.at_ms if step.cause else 0 for step in game.history[::-1]}
    marks = sorted({game.pairs_removed * part // _STRETCHES for part in range(_STRETCHES + 1)})
    paces = ((reached[last] - reached[first]) // (last - first) for first, last in pairwise(marks))
    return "".join(
        _BARS[max(len(_BARS) - 1 - pace * len(_BARS) // _SLOWEST_MS_A_PAIR, 0)] for pace in paces
    )
