"""The player's levels, as a source of boards for a room."""

from functools import partial

from game.engine import Deal, Recipe
from game.engine.work import Work
from game.extras.editor.design import Design
from game.extras.editor.level_rating import proven_deal
from game.extras.editor.own_levels import OwnLevels
from game.modes.starting import BoardSource
from game.storage.profile import Profile


def source_of(design: Design) -> BoardSource:
    return BoardSource(design.title, design, partial(_dealing, design))


def _dealing(design: Design, recipe: Recipe) -> Work[Deal]:
    return proven_deal(design, recipe.seed)


def all_levels(profile: Profile) -> list[BoardSource]:
    return [source_of(design) for design in OwnLevels(profile.data).all().values()]
