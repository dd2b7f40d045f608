"""A board on screen. It animates the game's events, and the game never waits for it."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import partial

import arcade

from game.engine import WALL, Board, Cell
from game.engine.specials import Key, Lock, Side, Special
from game.engine.specials.words import word_for
from game.play import events
from game.play.special_changes import Change, is_urgent
from game.ui.board import special_art, tile_art, word_art
from game.ui.board.effects import Effects
from game.ui.board.layout import Layout
from game.ui.board.link_styles import LINK_COLOURS
from game.ui.board.marks import Marks
from game.ui.board.tile import Tile
from game.ui.kit import theme
from game.ui.kit.lettering import lettering
from game.ui.kit.pictures import blank
from game.ui.kit.plates import plate
from game.ui.kit.theme import Look

# Arcade blurs sprites by half a pixel unless one of the filters is NEAREST.
_CRISP = (arcade.gl.NEAREST, arcade.gl.LINEAR)
_SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.7}
_WIDEST_TILE = 88
_WIDEST_WORD_TILE = 190
_DIMMED = (128, 122, 146)
_GHOST = (168, 196, 255)
# How long the face-down tiles of a refused pair stay turned up.
_PEEK_SECONDS = 1.8
# A little over the half second that desktops allow, for slower hands.
_DOUBLE_CLICK_SECONDS = 0.6
_MOST_TILES_TOSSED = 70
_BACK = 0
_SMOKE = (70, 62, 74)


class Scene:
    """It shows nothing until `fit` has been called. With `scores` off, no points float up."""

    def __init__(
        self, board: Board, scores: bool = True, start: Board | None = None, caged_kinds: int = 0
    ) -> None:
        self.tiles: dict[Cell, Tile] = {}
        self.crates: dict[Cell, Tile] = {}
        self.marks = Marks()
        self.is_ghost = False
        """The tiles are tinted, to show that their moves are only imagined."""
        self._is_lit = False
        self.effects = Effects()
        self._points = Effects()
        self.layout = Layout(board.rows, board.columns, 0, 0, 2, 2)
        self._is_fitted = False
        self._walls = board.walls
        self._start, self._caged_kinds = start or board, caged_kinds
        self._faces: dict[int, int] = {}
        self._families: dict[int, tuple[int, ...]] = {}
        self._tiles_made: Counter[int] = Counter()
        self._first_sides = {self._start[cell]: side for cell, side in self._start.sides.items()}
        self._links_drawn = 0
        self._scores = scores
        self._look = Look()
        self._scale = 1.0
        self._background: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self.sprites: arcade.SpriteList[Tile] = arcade.SpriteList(capacity=512)
        self._moving: set[Tile] = set()
        self._raised: list[Tile] = []
        self._hovered: Cell | None = None
        self._selected: Cell | None = None
        self._selected_for = 0.0
        self._peek_left = 0.0
        self._peeked: tuple[Cell, ...] = ()
        self.show(board)

    def fit(self, room: arcade.Rect, scale: float, look: Look) -> None:
        old = self.layout
        widest, shape = _WIDEST_TILE, tile_art.TILE_SHAPE
        if self._first_sides:
            widest, shape = _WIDEST_WORD_TILE, word_art.WIDE_SHAPE
        layout = Layout.fitting(old.rows, old.columns, room, round(widest * scale), shape)
        changed = (layout, look) != (old, self._look)
        self.layout, self._look, self._scale = layout, look, scale
        self.effects.still = self._points.still = look.still
        first, self._is_fitted = not self._is_fitted, True
        if changed or first:
            self._lay_out()
        if first:
            for cell, tile in (self.tiles | self.crates).items():
                tile.appear(delay=0.45 * sum(cell) / (layout.rows + layout.columns))
                self._moving.add(tile)
        self.update(0)

    def texture_of(self, kind: int, variant: int = 0) -> arcade.Texture:
        if not self._is_fitted:
            return blank()
        texture = self._bare_texture(kind, variant)
        return tile_art.caged(texture) if kind <= self._caged_kinds else texture

    def whole_text(self, cell: Cell | None) -> str:
        """Of a word tile that shows only the first sense. Empty for any other."""
        tile = self.tiles.get(cell) if cell else None
        if not (tile and (words := word_art.words_in(self._look.words))):
            return ""
        spelling = word_for(tile.kind, tile.special)
        text = words.texts.get(spelling, "")
        return "" if text == words.labels.get(spelling) else text

    def hover(self, cell: Cell | None) -> None:
        if cell != self._hovered:
            self._hovered = cell
            self._raise_tiles()

    def is_double_click(self, cell: Cell | None) -> bool:
        """Whether a click is on the tile that has just been picked, and so should not drop it."""
        is_recent = self._selected_for < _DOUBLE_CLICK_SECONDS
        return cell is not None and cell == self._selected and is_recent

    def light(self, cells: Collection[Cell]) -> None:
        """Dim all the other tiles, until the position changes. No cells dims none."""
        if cells or self._is_lit:
            self._is_lit, lit = bool(cells), set(cells)
            for cell, tile in self.tiles.items():
                tile.is_dimmed = self._is_lit and cell not in lit
            self._moving.update(self.tiles.values())

    def depict(self, event: events.Event) -> None:
        match event:
            case events.Matched():
                self._remove_pair(event)
            case events.Shuffled(board):
                self.show(board, flying=True)
            case events.BoardRestored(board):
                self.show(board)
            case events.Selected(cell):
                self._selected, self._selected_for = cell, 0.0
                if cell and not self.marks.is_spotlit(cell):
                    self.marks.end_spotlight()
                if cell:
                    self.marks.show_refusal((), ())
                self._peek((cell,) if cell else ())
                self._raise_tiles()
            case events.Hinted():
                self.marks.show_refusal((), ())
            case events.Blocked(a, b, route, obstacles):
                # Words that belong together should not shake as a wrong answer does.
                for cell in () if self._first_sides else (a, b):
                    self.tiles[cell].refuse()
                    self._moving.add(self.tiles[cell])
                self.marks.show_refusal(route, obstacles)
                self._peek_left = _PEEK_SECONDS
                self._peek((a, b))
            case events.Refused(cell):
                self._refuse(self.tiles.get(cell) or self.crates[cell])

    def show(self, board: Board, flying: bool = False) -> None:
        """Show any board. Misplaced tiles move, missing ones appear and surplus ones go."""
        self._peek(())
        # Backs are all alike: a tile that flew to its place face down would give its kind away.
        wanted = board.tiles | dict.fromkeys(board.face_down, _BACK)
        unplaced: dict[int, list[Tile]] = defaultdict(list)
        for cell, tile in list(self.tiles.items()):
            if wanted.get(cell) != (seen := _BACK if tile.is_face_down else tile.kind):
                unplaced[seen].append(self.tiles.pop(cell))
        for cell, kind in wanted.items():
            if cell in self.tiles:
                continue
            home = self.layout.centre(cell)
            if not (pool := unplaced[kind]):
                tile = self._new_tile(board[cell], cell)
            elif flying:
                tile = pool.pop(len(pool) // 2)
                tile.glide(home, 0.55, swerve=0.14)
            else:
                tile = min(pool, key=lambda near: math.dist(near.home, home))
                pool.remove(tile)
                tile.glide(home, 0.2)
            self.tiles[cell] = tile
            self._moving.add(tile)
        for pool in unplaced.values():
            for tile in pool:
                self._drop(tile)
        for cell in self.crates.keys() - board.crates:
            self._drop(self.crates.pop(cell))
        for cell in board.crates - self.crates.keys():
            self.crates[cell] = self._new_tile(WALL, cell)
        specials = board.specials
        for cell, tile in (self.tiles | self.crates).items():
            if (tile.kind, tile.special) != (board[cell], specials.get(cell)):
                tile.kind = board[cell]
                self._set_special(tile, specials.get(cell))
        self._position_changed()

    def celebrate(self) -> None:
        """The board's tiles leap up again, in a wave from its middle."""
        layout, tiles = self.layout, self._start.tiles
        if not self._is_fitted:
            return
        farthest = math.dist(layout.tray.center, layout.tray.top_left)
        for cell in list(tiles)[:: len(tiles) // _MOST_TILES_TOSSED + 1]:
            at = layout.centre(cell)
            sprite = arcade.Sprite(self._bare_texture(tiles[cell]), 1, *at)
            delay = 0.15 + 0.45 * math.dist(at, layout.tray.center) / farthest
            self.effects.after(delay, partial(self.effects.toss, sprite, 1.6 * layout.tile_width))

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        still = self._look.still
        self._selected_for += seconds
        if self._peek_left:
            self._peek_left = max(self._peek_left - seconds, 0)
            if not self._peek_left:
                self._peek((self._selected,) if self._selected else ())
        seconds *= _SPEEDS[self._look.speed]
        moved = bool(self._moving)
        self._moving = {tile for tile in self._moving if tile.advance(seconds, still)}
        marked = self.marks.update(seconds, self.layout, self.tiles, still)
        before = self.sprites.color
        tint = _GHOST if self.is_ghost else theme.mix(theme.WHITE, _DIMMED, self.marks.shade)
        self.sprites.color = (*tint, 255)
        moved |= self.sprites.color != before
        return self.effects.update(seconds) | self._points.update(seconds) | moved | marked

    def draw(self) -> None:
        self._background.draw(pixelated=True)
        self.sprites.draw(filter=_CRISP)
        self.marks.draw()
        self.effects.draw()
        self._points.draw()

    def _bare_texture(self, kind: int, variant: int = 0) -> arcade.Texture:
        if side := self._first_sides.get(kind):
            return self._word_texture(kind, side)
        size = self.layout.tile_width, self.layout.tile_height
        return tile_art.tile_in(self._look, self._face(kind, variant), *size)

    def _face(self, kind: int, variant: int = 0) -> int:
        family = self._families.get(kind) or (self._faces.get(kind, 0),)
        return family[variant % len(family)]

    def _word_texture(self, kind: int, side: Side) -> arcade.Texture:
        spelling = word_for(kind, side)
        word = word_art.labels_in(self._look.words).get(spelling, spelling)
        return word_art.word_tile(
            word, side.letter, self.layout.tile_width, self.layout.tile_height
        )

    def _lay_out(self) -> None:
        layout, tray = self.layout, self.layout.tray
        self._faces = tile_art.face_numbers(
            self._start, self._look.tile_set, self._caged_kinds, self._look.exact_faces
        )
        self._families = tile_art.family_faces(self._start, self._look)
        self._background.clear()
        surface = theme.tray(self._look.scenery)._replace(
            radius=min(22, layout.tile_width / self._scale / 2)
        )
        for texture, x, y, width, height in plate(
            surface, int(tray.width), int(tray.height), self._scale
        ):
            piece = arcade.Sprite(texture, 1, tray.left + x + width / 2, tray.top - y - height / 2)
            piece.size = width, height
            self._background.append(piece)
        for cell in self._walls:
            brick = tile_art.wall(
                self._look.scenery, layout.tile_width, layout.tile_height, sum(cell) % 2 == 0
            )
            self._background.append(arcade.Sprite(brick, 1, *layout.centre(cell)))
        self.effects.clear()
        self._points.clear()
        for cell, tile in (self.tiles | self.crates).items():
            tile.home = layout.centre(cell)
            self._set_special(tile, tile.special, is_peeked=cell in self._peeked)
            tile.advance(0, still=True)

    def _new_tile(self, kind: int, cell: Cell) -> Tile:
        self._tiles_made[kind] += 1
        texture = blank() if kind == WALL else self.texture_of(kind, self._tiles_made[kind])
        tile = Tile(texture, kind, self.layout.centre(cell))
        tile.variant = self._tiles_made[kind]
        tile.appear(delay=0)
        self.sprites.append(tile)
        self._moving.add(tile)
        return tile

    def _set_special(self, tile: Tile, special: Special | None, is_peeked: bool = False) -> None:
        tile.special, size = special, (self.layout.tile_width, self.layout.tile_height)
        if not self._is_fitted:
            return
        if special is None or (is_peeked and tile.is_face_down):
            tile.texture = self.texture_of(tile.kind, tile.variant)
        elif isinstance(special, Side):
            tile.texture = self._word_texture(tile.kind, special)
        elif tile.is_face_down or not special.is_tile:
            tile.texture = special_art.cover(special.name if special.shows_face else "back", *size)
        else:
            buried = (tile_art.face_in(self._look, self._face(k), size[0]) for k in special.buried)
            top = self.texture_of(tile.kind, tile.variant)
            tile.texture = special_art.marked(top, special, *buried)

    def _peek(self, cells: tuple[Cell, ...]) -> None:
        """Of the face-down tiles, only these show their faces."""
        turned, self._peeked = set(cells).symmetric_difference(self._peeked), cells
        for cell in turned:
            if (tile := self.tiles.get(cell)) and tile.is_face_down:
                self._set_special(tile, tile.special, is_peeked=cell in cells)
                tile.turn_over()
                self._moving.add(tile)

    def _refuse(self, tile: Tile) -> None:
        tile.refuse()
        self._moving.add(tile)
        if isinstance(tile.special, Lock):
            keys = [cell for cell, other in self.tiles.items() if isinstance(other.special, Key)]
            self.marks.frame("twins", keys)
            self.marks.spotlight()

    def _depict_change(self, change: Change, pair: tuple[Cell, Cell]) -> None:
        cell, before, after = change
        at, width = self.layout.centre(cell), self.layout.tile_width
        if after is None:
            _, particle, colour = special_art.removal_effect(before)
            self.effects.scatter(particle, at, colour, width, 6)
        elif after.moves_left == 0:
            self.effects.scatter("smoke", at, _SMOKE, width * 2.5, 14)
            self.effects.scatter("spark", at, theme.MARIGOLD, width * 3, 20)
        if not before.is_tile:
            self.effects.pop(arcade.Sprite(self.crates[cell].texture, 1, *at))
            self._drop(self.crates.pop(cell))
        elif cell not in pair:
            tile = self.tiles[cell]
            self._set_special(tile, after)
            self._moving.add(tile)
            if not before.shows_face:
                tile.turn_over()
            elif is_urgent(after):
                tile.throb()
            elif after is None and self._is_fitted:
                mark = special_art.cover(before.name, width, self.layout.tile_height)
                self.effects.pop(arcade.Sprite(mark, 1, *at))
        elif before.buried:
            self.tiles[cell] = self._new_tile(before.buried[0], cell)
            self._set_special(self.tiles[cell], before.holding(before.buried[1:]))

    def _remove_pair(self, pair: events.Matched) -> None:
        width = self.layout.unit
        colour = tile_art.face_colour(self._look.tile_set, self._face(pair.kind))
        ends = [self.layout.centre(pair.a), self.layout.centre(pair.b)]
        self._peek((pair.a, pair.b))
        self._peeked = ()
        for cell, at in zip((pair.a, pair.b), ends, strict=True):
            tile = self.tiles.pop(cell)
            self._drop(tile)
            if pair.kind <= self._caged_kinds and self._is_fitted:
                self.effects.toss(arcade.Sprite(self._bare_texture(pair.kind), 1, *at), 2.5 * width)
            else:
                self.effects.pop(arcade.Sprite(tile.texture, 1, *at))
        for change in pair.changes:
            self._depict_change(change, (pair.a, pair.b))
        step = pair.step if self._scores else 0
        if pair.path:
            self._links_drawn += 1
            colours = LINK_COLOURS[self._look.link_style]
            points = [self.layout.centre(cell) for cell in pair.path]
            self.effects.link(
                points, width * (0.13 + step / 70) + 1, colours[self._links_drawn % len(colours)]
            )
        reach, count = width * (1.2 + step / 6), 10 + step + 8 * (not pair.path)
        # Each tile bursts as the link reaches it.
        for at, delay in zip(ends, (0.06, 0.11), strict=True):
            self.effects.after(delay, partial(self.effects.burst, at, colour, reach, count))
        # Under a shift, other tiles may be sliding into both cells.
        left_empty = [
            at
            for cell, at in zip((pair.a, pair.b), ends, strict=True)
            if cell not in pair.came_from and cell not in self.tiles
        ]
        if self._scores and left_empty:
            self._float_score(pair, left_empty[-1])
        slid = {cell: self.tiles.pop(source) for cell, source in pair.came_from.items()}
        for cell, tile in slid.items():
            tile.glide(self.layout.centre(cell), 0.22)
        self.tiles |= slid
        self._moving.update(slid.values())
        self._position_changed()

    def _float_score(self, pair: events.Matched, at: tuple[float, float]) -> None:
        """It stays within the cell that the tile has left, and so covers no other."""
        size = round(self.layout.unit * 0.46)
        # Set from single digits, a new number needs no new texture.
        pieces = [
            lettering(digit, max(size, 1), theme.WHITE, theme.INK) for digit in f"+{pair.points}"
        ]
        self._points.float_up(pieces, at, theme.COMBO_COLOURS[pair.step], 1)

    def _drop(self, tile: Tile) -> None:
        self.sprites.remove(tile)
        self._moving.discard(tile)

    def _position_changed(self) -> None:
        self._selected, self._peek_left = None, 0
        self.marks.clear()
        self.light(())
        self.marks.frame("fuse", [c for c, tile in self.tiles.items() if is_urgent(tile.special)])
        self._raise_tiles()

    def _raise_tiles(self) -> None:
        for tile in self._raised:
            tile.wanted_lift = 0
        self._moving.update(tile for tile in self._raised if tile.sprite_lists)
        self._raised = []
        for cell, lift in (self._hovered, 0.7), (self._selected, 1):
            if cell in self.tiles:
                tile = self.tiles[cell]
                tile.wanted_lift = lift
                self._raised.append(tile)
                self._moving.add(tile)
        self.marks.frame("selected", [self._selected])
