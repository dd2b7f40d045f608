"""A slow player wins the campaign in the real window: `python -m tools.window.slow_player`.

The player takes 10 s over each pair, opens no settings, and only presses what the game offers.
The AI chooses the pairs, so this shows that time is no wall, not that every board is easy.
"""

import argparse
import time
from collections.abc import Iterator

from game.ai import solve
from game.engine import Move
from game.i18n import tr
from game.modes import Campaign, levels
from game.play.game import Game, Status
from game.progress.results import pace_note, star_conditions
from tools.window.driver import Driver, fresh_driver

SECONDS_A_PAIR = 10
_MOST_STEPS = 300


def press_default(driver: Driver) -> None:
    driver.look_first()
    name = next(control.name for control in driver.window.ui.controls if control.is_default)
    driver.choose(name)


def accept_offer(driver: Driver, prefers_pace: bool) -> None:
    """The first offer, or else a slower pace where there is one."""
    driver.look_first()
    paces = {tr("Try again at a gentle pace"), tr("Try again at an unhurried pace")}
    offered = paces & {control.name for control in driver.window.ui.controls}
    if prefers_pace and offered:
        driver.choose(*offered)
    else:
        press_default(driver)


def win_level(driver: Driver, prefers_pace: bool = False) -> Game:
    """Play the level that is on show, up to the result of a win."""
    game, line = None, list[Move]()
    for _ in range(_MOST_STEPS):
        play = driver.play
        if play.game is not game:
            game = play.game
            line = list(solve(game.board, nodes=1_000_000, seconds=60).line)
        if game.is_over:
            driver.until(lambda: driver.play.result, step=0.5)
            driver.wait(5, step=1)
            if game.status is Status.WON:
                return game
        if play.dialog:
            accept_offer(driver, prefers_pace)
            continue
        for _ in range(SECONDS_A_PAIR // 2):
            driver.frame(2, draw=False)
        if not (game.is_over or play.dialog):
            driver.match(line.pop(0))
    raise AssertionError("the level was never won")


def winning(driver: Driver, prefers_pace: bool = False) -> Iterator[Game]:
    """From the menu on, each level's win. Its result is on show until the next is asked for."""
    while True:
        press_default(driver)
        if not driver.app.screen.kept:  # A chapter's end leads to the map.
            press_default(driver)
        assert not driver.play.result, "the default button led nowhere"
        yield win_level(driver, prefers_pace)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pace", action="store_true", help="take a slower pace when it is offered")
    args = parser.parse_args()
    with fresh_driver() as driver:
        driver.resize(1366, 768)
        wins = winning(driver, args.pace)
        for number in range(1, levels.LEVEL_COUNT + 1):
            game = next(wins)
            assert game.setup.mode == Campaign(number), game.setup.mode
            print(number, "★" * sum(star_conditions(game)), pace_note(game), flush=True)
        assert tr("You reached the moon!") in driver.texts()
        stars = Campaign.stars(driver.app.profile.records.standings())
        print(f"{len(stars)} levels, {sum(stars.values())} stars, {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
