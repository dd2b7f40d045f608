"""A list of sprites that is kept in line with a description, touching only those that differ."""

import arcade

Placed = tuple[arcade.Texture, int, int, int, int, int]
"""A texture with its left, bottom, width and height in pixels, and its opacity."""


class SpriteLayer:
    def __init__(self) -> None:
        self.wanted: list[Placed] = []
        self._shown: list[Placed] = []
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=256)

    def sync(self) -> list[Placed]:
        """Make the sprites match `wanted`. Returns those that were added or removed."""
        if self.wanted == self._shown:
            return []
        changes = self._shown[len(self.wanted) :]
        for _ in changes:
            self._sprites.pop()
        for index, placed in enumerate(self.wanted):
            before = self._shown[index : index + 1]
            if before != [placed]:
                changes += [*before, placed]
                texture, x, y, width, height, opacity = placed
                if not before:
                    self._sprites.append(arcade.Sprite(texture))
                sprite = self._sprites[index]
                sprite.texture = texture
                sprite.size = width, height
                sprite.position = x + width / 2, y + height / 2
                sprite.alpha = opacity
        self._shown = self.wanted
        return changes

    def draw(self) -> None:
        self._sprites.draw(pixelated=True)
