"""The tour's way from a screenshot to its solution."""

from collections.abc import Iterator

from arcade import key

from tools.benchmark import other_games
from tools.window.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    driver.choose("More games", "Solve a screenshot")
    yield "picture"
    style, file = other_games.STYLES["blank tile"], driver.app.profile.data.folder / "截图.png"
    board = other_games.random_board(style, seed=3, cleared=0.2)
    other_games.screenshot(style, board, selected=1).picture.save(file)
    driver.send("on_file_drop", 0, 0, [str(file)])
    driver.think()
    yield "picture-tiles"
    driver.press("Grid")
    yield "picture-grid"
    driver.keys(key.R)
    driver.wait(1)
    yield "picture-rules"
    driver.choose("Done", "Solve it", "Next move", "Next move")
    yield "picture-solution"
    driver.choose("Check the reading", "Play it here")
    yield "picture-game"
