"""A list of sprites that follows a description, updating only the sprites that differ."""

from itertools import zip_longest

import arcade

Placed = tuple[arcade.Texture, int, int, int, int, int]
"""A texture with its left, bottom, width and height in pixels, and its opacity."""


class SpriteLayer:
    """The sprites are updated only when drawn, so a painting that is never drawn costs little."""

    def __init__(self) -> None:
        self.wanted: list[Placed] = []
        self._compared: list[Placed] = []
        self._drawn: list[Placed] = []
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=256)

    def take_changes(self) -> list[Placed]:
        """All that has been added or removed since this was last asked."""
        before, self._compared = self._compared, self.wanted
        if before == self.wanted:
            return []
        pairs = zip_longest(before, self.wanted)
        return [placed for pair in pairs if pair[0] != pair[1] for placed in pair if placed]

    def draw(self) -> None:
        if self.wanted != self._drawn:
            self._update_sprites()
        self._sprites.draw(pixelated=True)

    def _update_sprites(self) -> None:
        for _ in self._drawn[len(self.wanted) :]:
            self._sprites.pop()
        for index, placed in enumerate(self.wanted):
            texture, x, y, width, height, opacity = placed
            if index >= len(self._drawn):
                self._sprites.append(arcade.Sprite(texture))
            elif placed == self._drawn[index]:
                continue
            sprite = self._sprites[index]
            sprite.texture = texture
            sprite.size = width, height
            sprite.position = x + width / 2, y + height / 2
            sprite.alpha = opacity
        self._drawn = self.wanted
