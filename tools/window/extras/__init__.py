"""A module for each extra: its `tour`, and what the driver has to `prepare` for it."""

from importlib import import_module
from types import ModuleType

from game.extra_table import EXTRAS


def modules() -> list[ModuleType]:
    return [import_module(f"{__name__}.{extra.name}") for extra in EXTRAS]
