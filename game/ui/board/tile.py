"""One tile on screen, with its animations. `home` is where the game has it."""

import math
from collections.abc import Callable

import arcade

from game.engine.specials import Special
from game.ui.board.effects import ease_in_out, overshoot
from game.ui.board.link import Point
from game.ui.kit import theme

_REFUSAL_SECONDS = 0.55
_LIFT_SECONDS = 0.08
_TURN_SECONDS = 0.16
_FADE_SECONDS = 0.3
_FAINTEST = 52


class Tile(arcade.Sprite):
    def __init__(self, texture: arcade.Texture, kind: int, home: Point) -> None:
        super().__init__(texture, center_x=home[0], center_y=home[1])
        self.kind = kind
        self.variant = 0
        """Which face it shows, of a kind that has several."""
        self.special: Special | None = None
        self.home = home
        self._turn = 0.0
        self.wanted_lift = 0.0
        self._lift = 0.0
        self.is_dimmed = False
        self._refusal = 0.0
        self._motion: Callable[[float], tuple[float, float, float]] | None = None
        self._progress = 0.0
        self._seconds = 1.0

    def appear(self, delay: float) -> None:
        self._start_motion(lambda t: (*self.home, max(overshoot(t), 0.01)), 0.28, delay)

    def glide(self, home: Point, seconds: float, swerve: float = 0.0) -> None:
        """`swerve` bends the way into an arc."""
        (x, y), self.home = self.position, home
        dx, dy = home[0] - x, home[1] - y

        def motion(t: float) -> tuple[float, float, float]:
            done = ease_in_out(t)
            aside = swerve * math.sin(math.pi * done)
            return x + dx * done - dy * aside, y + dy * done + dx * aside, 1.0

        self._start_motion(motion, seconds, 0)

    @property
    def is_face_down(self) -> bool:
        return self.special is not None and not self.special.shows_face

    def turn_over(self) -> None:
        """Start the flip animation. The texture has been changed already."""
        self._turn = _TURN_SECONDS

    def throb(self) -> None:
        """Pulse, unless it is already moving."""
        if not self._motion:
            self._start_motion(
                lambda t: (*self.home, 1 + 0.25 * math.sin(2 * math.pi * t) ** 2), 0.7, 0
            )

    def refuse(self) -> None:
        self._refusal = _REFUSAL_SECONDS

    def advance(self, seconds: float, still: bool) -> bool:
        """Animate. Returns False once at rest."""
        x, y, scale = *self.home, 1.0
        self._progress += seconds / self._seconds
        if still or self._progress >= 1:
            self._motion = None
        if self._motion:
            x, y, scale = self._motion(max(self._progress, 0))
        if self._lift != self.wanted_lift:
            step = math.inf if still else seconds / _LIFT_SECONDS
            self._lift = min(max(self.wanted_lift, self._lift - step), self._lift + step)
        if self._lift and not still:
            y += round(self._lift * self.texture.height * 0.07)
        tint = theme.WHITE
        if self._refusal:
            self._refusal = max(self._refusal - seconds, 0)
            strength = self._refusal / _REFUSAL_SECONDS
            tint = theme.mix(tint, (255, 120, 110), min(strength * 2, 1))
            x += 0 if still else math.sin(strength * 20) * strength * self.texture.width * 0.08
        self.position = x, y
        self._turn = 0 if still else max(self._turn - seconds, 0)
        scales = scale * (1 - 0.9 * self._turn / _TURN_SECONDS), scale
        if scales != self.scale:
            self.scale = scales
        if tint != self.color[:3]:
            self.color = tint
        opacity = _FAINTEST if self.is_dimmed else 255
        if opacity != self.alpha:
            step = 255 if still else math.ceil(255 * seconds / _FADE_SECONDS)
            self.alpha = min(max(opacity, self.alpha - step), self.alpha + step)
        is_changing = self._lift != self.wanted_lift or opacity != self.alpha
        return bool(self._motion or self._turn or self._refusal or is_changing)

    def _start_motion(
        self, motion: Callable[[float], tuple[float, float, float]], seconds: float, delay: float
    ) -> None:
        self._motion, self._seconds, self._progress = motion, seconds, -delay / seconds
