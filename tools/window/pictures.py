"""Redraw the README's pictures from today's game: `python -m tools.window.pictures`."""

import tempfile
from functools import partial
from pathlib import Path

from PIL import Image

from game.engine import Recipe
from game.engine.matching.paths import length
from game.modes import Basic, Campaign
from game.modes.starting import Request
from game.ui.board.slides import Topic
from game.ui.screens.watching.demo import Demo
from game.ui.screens.watching.stories import SECONDS_TO_ANSWER
from tools.window.driver import Driver, fresh_driver
from tools.window.tour import play_some, tour

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"
_GALLERY = ("menu", "levels", "review", "duel")
_LEVELS_SHOWN = (47, 59)
_FILM_STEP_MS, _MOVES_BEFORE_THE_TRAP = 50, 3


def _save(image: Image.Image, name: str) -> None:
    image.save(FOLDER / f"{name}.jpg", quality=88, subsampling=0, optimize=True)


def _mid_match(driver: Driver, request: Request) -> Image.Image:
    """A board at the moment when a long link glows."""
    game = driver.start(request).game
    play_some(driver, 14)
    driver.wait(1.2)
    paths = [game.board.path(*move) or move for move in game.board.moves()]
    inside = [path for path in paths if all(1 <= row < game.board.rows for row, _ in path)]
    path = max(inside or paths, key=lambda path: (len(path), length(path)))
    driver.match((path[0], path[-1]))
    driver.wait(0.24, step=0.02)
    return driver.window.picture()


def _stills(language: str, driver: Driver) -> None:
    driver.window.change_settings(language=language)
    driver.resize(1280, 800)
    shots = [driver.window.picture() for sight in tour(driver) if sight in _GALLERY]
    _save(_mid_match(driver, Request(Basic(), Recipe(seed=3))), f"play-{language}")
    shots[2:2] = [_mid_match(driver, Request(Campaign(level))) for level in _LEVELS_SHOWN]
    sheet = Image.new("RGB", (3 * 640, 2 * 400))
    for index, shot in enumerate(shots):
        sheet.paste(shot.reduce(2), (index % 3 * 640, index // 3 * 400))
    _save(sheet, f"gallery-{language}")


def _film(driver: Driver) -> None:
    """The demo's first board, from just before its trap to the jam and back."""
    driver.window.change_settings(background="sunset")
    driver.resize(960, 600)
    driver.app.demo()
    demo, frames, topics = driver.on(Demo), list[Image.Image](), set[Topic]()
    driver.until(lambda: demo.shown and demo.shown.moves_to_trap == _MOVES_BEFORE_THE_TRAP)
    driver.wait(0.4)
    while True:
        driver.think()
        driver.frame(_FILM_STEP_MS / 1000)
        if story := demo.shown and demo.shown.story:
            topics.add(story.slide.topic)
            if story.slide.choices and story.seconds_left < SECONDS_TO_ANSWER / 2:
                story.skip()
        elif Topic.REWIND in topics:
            break
        frames.append(driver.window.picture())
    first, *rest = frames
    first.save(
        FOLDER / "demo.webp", save_all=True, append_images=rest, duration=_FILM_STEP_MS, quality=72
    )


def main() -> None:
    with fresh_driver() as first:
        for draw in (partial(_stills, "en"), partial(_stills, "zh"), _film):
            with tempfile.TemporaryDirectory() as home:
                draw(Driver(first.window, Path(home), seed=3))
                first.window.profile.data.flush()


if __name__ == "__main__":
    main()
