"""Tell something on a board as a series of pictures, each with a sentence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.engine import Move
from game.i18n import Phrase


class Topic(Enum):
    """What a slide is about. A screen may give each its own heading."""

    QUESTION = auto()
    THINKING = auto()
    SAFE = auto()
    WELL_CHOSEN = auto()
    CAUGHT = auto()
    TRAP = auto()
    UNDECIDED = auto()
    WHAT_IF = auto()
    DEAD_END = auto()
    JAM = auto()
    REWIND = auto()
    RIGHT_PARTNER = auto()
    OUT_OF_BUDGET = auto()
    WON = auto()


@dataclass(frozen=True)
class Slide:
    topic: Topic
    sentence: Phrase
    seconds: float
    sound: str = ""
    choices: tuple[Move, ...] = ()
    """The pairs that a question is about."""
    kinds: tuple[int, ...] = ()
    """Those of a jam."""


Script = Iterator[Slide]
"""It changes the picture on the board, and then yields the slide that goes with it."""


class Slideshow:
    def __init__(self, script: Script, play_sound: Callable[[str], None] = lambda _: None) -> None:
        self.is_done = False
        """The last slide has been up for its time. Its picture stays."""
        self.seconds_left = 0.0
        self._script, self._play_sound = script, play_sound
        self._turn_to(next(script))

    @property
    def sentence(self) -> str:
        return self.slide.sentence.translated()

    def advance(self, seconds: float) -> None:
        self.seconds_left -= seconds
        while self.seconds_left <= 0 and not self.is_done:
            if slide := next(self._script, None):
                self._turn_to(slide)
            else:
                self.is_done = True

    def skip(self) -> None:
        """Go on to the next sentence."""
        sentence = self.slide.sentence
        while self.slide.sentence is sentence and not self.is_done:
            self.seconds_left = 0
            self.advance(0)

    def _turn_to(self, slide: Slide) -> None:
        self.slide = slide
        self.seconds_left += slide.seconds
        if slide.sound:
            self._play_sound(slide.sound)
