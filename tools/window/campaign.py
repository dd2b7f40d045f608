"""Win the whole campaign in the real window: `python -m tools.window.campaign FOLDER`.

The AI picks with the mouse, and goes from level to level by the result's own button. The folder
gets a picture of each level, of each lesson and of each chapter's map.
"""

import sys
from pathlib import Path

from game.modes import levels
from game.modes.chapters import LEVELS_IN_A_CHAPTER
from game.play.game import Status
from tools.window.driver import Driver, fresh_driver


def win_level(driver: Driver, number: int, folder: Path) -> None:
    play = driver.play
    if play.lesson:
        driver.wait(0.8)
        driver.window.picture().save(folder / f"lesson-{number:02}.jpg")
    driver.skip_intro()
    driver.wait(1)
    driver.window.picture().save(folder / f"level-{number:02}.jpg")
    driver.clear_board()
    assert play.game.status is Status.WON, f"level {number} ended {play.game.status}"
    print(f"{play.game.setup.mode.long_title}: {play.game.score} points", flush=True)


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with fresh_driver() as driver:
        driver.resize(1280, 800)
        driver.choose("Play now")
        for number in range(1, levels.LEVEL_COUNT + 1):
            win_level(driver, number, folder)
            if number % LEVELS_IN_A_CHAPTER:
                driver.choose("Next level")
                continue
            driver.window.picture().save(folder / f"won-{number:02}.jpg")
            driver.choose("Map")
            driver.window.picture().save(folder / f"map-{number:02}.jpg")
            if number < levels.LEVEL_COUNT:
                driver.choose("chapter", str(number + 1))


if __name__ == "__main__":
    main()
