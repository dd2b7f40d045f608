"""A game to the player's own recipe, or to a game code."""

from dataclasses import replace
from functools import partial
from typing import Any

from arcade import key

from game.engine import InputError, Recipe, decode, encode
from game.engine.dealing.recipe import CRATE_MARK, EMPTY_MARK
from game.engine.specials import SPECIALS, Crate
from game.i18n import tr
from game.modes import Custom
from game.modes.custom import custom_terms
from game.modes.share_code import read_share_code, share_code_of
from game.modes.starting import FACE_COUNT, Request, check_faces
from game.play.game import Game
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Chord, Shortcuts
from game.ui.kit.text_field import text_field
from game.ui.screen import Navigator, Page, Screen
from game.ui.screens.parts import dialogs, names
from game.ui.screens.parts.form import Form, numbers, translated
from game.ui.words import clock_text, sentence

_PRESETS = {(6, 14): 21, (8, 18): 36, (10, 16): 16, (12, 24): 36, (16, 30): 42}
_LONGEST_CODE = 2_000
_MOST_ROWS, _MOST_COLUMNS = 16, 30
_TIME_LIMITS = (0, 60, 120, 180, 300, 420, 600, 900, 1_200, 1_800, 3_600)


class CustomForm(Screen):
    """The form always holds a valid recipe. `typed` is a code that is not yet one."""

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        last = self.settings.custom_code
        self.recipe = decode(last) if last else Recipe(rows=8, columns=18, kinds=36)
        self.recipe = replace(self.recipe, seed=app.seed())
        self.terms = custom_terms(self.settings.custom_seconds, self.settings.custom_reshuffles)
        self.typed: str | None = None
        self.problem = ""
        self._unfinished: Game | None = None

    def appear(self) -> None:
        self._unfinished = self.app.profile.unfinished(Custom(), self.progress())

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return {Chord(key.V, command=True): self.paste, Chord(key.C, command=True): self.copy}

    def paint(self, ui: Canvas) -> None:
        upper, room = self.page(ui, tr("Custom"), 920, 610).cut_top(240, 12)
        self._paint_choices(Form(ui, upper, 5))
        row, room = room.cut_top(86, 14)
        self._paint_specials(ui, row)
        row, room = room.cut_top(46, 4)
        self._paint_code(ui, row)
        row, note = room.cut_bottom(58, 4)
        if self.problem:
            ui.text(self.problem, note, 17, theme.mix(theme.CORAL, theme.INK, 0.3))
        elif carried := names.terms_notes(self.terms):
            ui.text(tr("This code also sets: {terms}", terms=" · ".join(carried)), note, 16)
        else:
            ui.text(
                tr(
                    "A game code gives everyone the same board. You can also drop a board file on "
                    "the window."
                ),
                note,
                15,
                theme.SOFT_INK,
            )
        count = 3 if self._unfinished else 2
        browse, *middle, start = row.middle(min(310 * count, row.width), 58).columns(count, 16)
        widgets.button(
            ui, browse, tr("Open a board file"), partial(self.app.open, Page.FILES), "folder"
        )
        if game := self._unfinished:
            resume = partial(self.app.resume, game)
            widgets.button(ui, middle[0], names.how_far(game), resume, colour=theme.MARIGOLD)
        widgets.button(
            ui,
            start,
            tr("Start"),
            None if self.problem else self.start,
            "play",
            theme.JADE,
            24,
            True,
        )

    def start(self) -> None:
        if self.problem:
            return
        self.window.change_settings(custom_code=encode(self.recipe))
        self.app.start(Request(recipe=self.recipe, terms=self.terms))

    def copy(self) -> None:
        dialogs.copy_code(self, self._code)

    def paste(self) -> None:
        self._read_code(self.window.pasted())

    @property
    def _code(self) -> str:
        return share_code_of(encode(self.recipe), self.terms)

    def _paint_choices(self, form: Form) -> None:
        recipe, rules = self.recipe, self.recipe.rules
        size = recipe.rows, recipe.columns
        sizes = {size: "{}×{}".format(*size) for size in sorted({*_PRESETS, size})}
        form.choice(tr("Size"), sizes, size, lambda new: self._resize(*new, _PRESETS.get(new)))
        # Only even counts of cells can be dealt, so the steps skip the others.
        rows = {n: text for n, text in numbers(2, _MOST_ROWS).items() if n * size[1] % 2 == 0}
        columns = {n: text for n, text in numbers(2, _MOST_COLUMNS).items() if n * size[0] % 2 == 0}
        form.choice(tr("Rows"), rows, recipe.rows, lambda n: self._resize(n, recipe.columns))
        form.choice(tr("Columns"), columns, recipe.columns, partial(self._resize, recipe.rows))
        kinds = numbers(1, min(FACE_COUNT, recipe.tile_count // 2))
        form.choice(tr("Kinds"), kinds, recipe.kinds, lambda n: self._change(kinds=n))
        difficulties = translated(names.DIFFICULTIES)
        form.choice(
            tr("Difficulty"), difficulties, recipe.difficulty, lambda d: self._change(difficulty=d)
        )
        form.choice(tr("Turns"), numbers(1, 3), rules.turns, lambda n: self._rule(turns=n))
        form.choice(
            tr("Shift"), translated(names.SHIFTS), rules.shift, lambda s: self._rule(shift=s)
        )
        form.switch(tr("Paths outside"), rules.outside, lambda on: self._rule(outside=on))
        seconds, reshuffles = (self.terms.limit_ms or 0) // 1000, self.terms.reshuffles
        limits = {
            s: clock_text(s * 1000) if s else tr("None") for s in sorted({*_TIME_LIMITS, seconds})
        }
        form.choice(tr("Time limit"), limits, seconds, lambda s: self._set_terms(s, reshuffles))
        endings = {True: tr("Reshuffle"), False: tr("Game over")}
        form.choice(tr("At a dead end"), endings, reshuffles, partial(self._set_terms, seconds))

    def _paint_specials(self, ui: Canvas, box: Box) -> None:
        recipe = self.recipe
        left, right = box.cut_left(160, 8)
        words, amount = left.rows(2, 8)
        ui.text(tr("Special tiles"), words, 18, align=0)
        if recipe.specials:
            amounts, set_amount = translated(names.AMOUNTS), self._set_amount
            widgets.stepper(
                ui, amount, tr("Special tiles"), amounts, recipe.special_amount, set_amount
            )
        for (name, sort), spot in zip(
            SPECIALS.items(), right.grid(2, -(-len(SPECIALS) // 2), 8), strict=False
        ):
            icon, colour = ("check", theme.JADE) if name in recipe.specials else ("", theme.CREAM)
            widgets.button(ui, spot, tr(sort.title), partial(self._toggle, name), icon, colour, 17)

    def _set_amount(self, amount: int) -> None:
        self._change(special_amount=amount)

    def _toggle(self, name: str) -> None:
        shape = self.recipe.map
        if name == Crate.name:
            shape = tuple(row.replace(CRATE_MARK, EMPTY_MARK) for row in shape)
        try:
            self._change(specials=tuple({*self.recipe.specials} ^ {name}), map=shape)
        except InputError as error:  # Only crates or stacks can make an odd board even.
            self.window.say(sentence(error))

    def _set_terms(self, seconds: int, reshuffles: bool) -> None:
        seconds = min(seconds, _TIME_LIMITS[-1])
        self.window.change_settings(custom_seconds=seconds, custom_reshuffles=reshuffles)
        self.terms, self.typed, self.problem = custom_terms(seconds, reshuffles), None, ""

    def _paint_code(self, ui: Canvas, row: Box) -> None:
        words, row = row.cut_left(160, 8)
        buttons, field = row.cut_right(250, 14)
        ui.text(tr("Game code"), words, 18, align=0)
        code = self._code if self.typed is None else self.typed
        prompt = tr("Type or paste a code")
        text_field(
            ui,
            field,
            prompt,
            code,
            self._read_code,
            self.start,
            _LONGEST_CODE,
            starts_selected=True,
        )
        copy, paste = buttons.columns(2, 10)
        widgets.button(ui, copy, tr("Copy"), None if self.problem else self.copy, "copy", size=17)
        widgets.button(ui, paste, tr("Paste"), self.paste, size=17)

    def _read_code(self, text: str) -> None:
        self.typed, self.problem = text, ""
        try:
            recipe, terms = read_share_code(text) if text else (self.recipe, None)
            check_faces(recipe.kinds)
        except InputError as error:
            self.problem = sentence(error)
        else:
            self.recipe, self.terms = recipe, terms or self.terms

    def _resize(self, rows: int, columns: int, kinds: int | None = None) -> None:
        # A shaped board from a code may have had an odd number of cells.
        columns += rows * columns % 2
        self._change(
            rows=rows,
            columns=columns,
            map=(),
            kinds=min(kinds or self.recipe.kinds, rows * columns // 2),
        )

    def _rule(self, **changes: Any) -> None:
        self._change(rules=replace(self.recipe.rules, **changes))

    def _change(self, **changes: Any) -> None:
        self.recipe, self.typed, self.problem = replace(self.recipe, **changes), None, ""
