"""The player's own levels, and those that friends have sent."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from arcade import key

from game.engine import InputError
from game.extra_table import Service, is_offered, service
from game.extras.editor.design import STARTER, Design
from game.extras.editor.level_packs import AS_TEXT, LARGEST_PACK, pack_from_bytes, read_pack_file
from game.extras.editor.level_source import source_of
from game.extras.editor.mode import DesignedLevel
from game.extras.editor.own_levels import OwnLevels
from game.extras.editor.screens.editor import Editor
from game.extras.editor.screens.level_check import LevelCheck
from game.extras.editor.screens.level_drawing import paint_level
from game.extras.editor.screens.sharing import offer_to_share
from game.i18n import tr, tr_count
from game.modes import OwnLevel
from game.modes.starting import Request
from game.play.jobs import Jobs
from game.ui.kit import theme, widgets
from game.ui.kit.box import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Callback, Chord, Shortcuts
from game.ui.screen import Navigator, Page, Screen
from game.ui.screens.parts import dialogs

_ON_A_PAGE = 7


class MyLevels(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self.levels: dict[str, Design] = {}
        self.chosen = ""
        self.level_check = LevelCheck()
        self._stored = OwnLevels(app.profile.data)
        self._ticked: set[str] = set()
        self._stars: dict[str, int] = {}
        self._deleted: Design | None = None

    def appear(self) -> None:
        known, self.levels = self.levels, self._stored.all()
        won = OwnLevel.stars(self.progress().standings)
        self._stars = {
            name: won.get(DesignedLevel.of(design).level, 0) if won else 0
            for name, design in self.levels.items()
        }
        self._ticked &= self.levels.keys()
        new = (name for name in self.levels if name not in known)
        self._choose(next(new, self.chosen))

    @property
    def jobs(self) -> Jobs:
        return [self.level_check.job]

    def shortcuts(self, has_focus: bool) -> Shortcuts:
        return {Chord(key.V, command=True): self.paste}

    def import_levels(self, designs: Sequence[Design]) -> None:
        first, count = self._stored.import_levels(designs)
        self.appear()
        self._choose(first)
        added = tr_count("{count} level added.", "{count} levels added.", count)
        self.window.say(added if count else tr("You have that already."))

    def paste(self) -> None:
        try:
            self.import_levels(pack_from_bytes(self.window.pasted(LARGEST_PACK + 1).encode()))
        except InputError as error:
            self.window.complain(error)

    def _choose(self, name: str) -> None:
        self.chosen = name if name in self.levels else next(iter(self.levels), "")
        if self.chosen:
            self.level_check.check(self.levels[self.chosen])

    def _tick(self, name: str) -> None:
        self._ticked ^= {name}

    def _share(self) -> None:
        names = self._ticked or {self.chosen}
        offer_to_share(self, [design for name, design in self.levels.items() if name in names])

    def _open_a_room(self) -> None:
        source = source_of(self.levels[self.chosen])
        self.push_screen(partial(service(Service.HOST_ROOM), source=source))

    def _edit(self, design: Design, name: str = "") -> None:
        self.app.push(Editor(self.app, design, name))

    def _duplicate(self) -> None:
        self._stored.add(self.levels[self.chosen])
        self.appear()

    def _ask_to_delete(self) -> None:
        question = tr("Delete “{name}”?", name=self.levels[self.chosen].title)
        choices: list[tuple[str, Callback]] = [
            (tr("Delete"), partial(self._delete, self.chosen)),
            (tr("Cancel"), lambda: None),
        ]
        dialogs.ask(self, tr("Delete"), question, choices)

    def _delete(self, name: str) -> None:
        try:
            self._deleted = self._stored.delete(name)
        except InputError as error:
            self.window.complain(error)
        self.appear()

    def _bring_back(self, design: Design) -> None:
        self._stored.add(design)
        self._deleted = None
        self.appear()

    # Painting

    def paint(self, ui: Canvas) -> None:
        foot, room = self.page(ui, tr("My levels"), 940, 610).cut_bottom(54, 14)
        if self.chosen:
            left, right = room.cut_left(310, 20)
            self._paint_list(ui, left)
            self._paint_chosen(ui, right, self.levels[self.chosen])
        else:
            upper, lower = room.middle(620, 380).cut_top(280, 16)
            paint_level(ui, STARTER, upper)
            welcome = tr(
                "Paint a level of your own. If a friend sent you one, paste its text or drop its "
                "file here."
            )
            ui.paragraph(welcome, lower, 20, align=0.5)
        entries: list[widgets.Entry] = [
            (tr("New level"), partial(self._edit, STARTER), "hand"),
            (tr("Paste"), self.paste, "copy"),
            (tr("Open a file"), partial(self.app.open, Page.FILES), "folder"),
        ]
        if self._deleted:
            entries.append((tr("Undo delete"), partial(self._bring_back, self._deleted), "undo"))
        for entry, box in zip(entries, foot.columns(len(entries), 12), strict=True):
            is_first = entry is entries[0]
            colour = theme.MARIGOLD if is_first else theme.CREAM
            widgets.button(ui, box, *entry, colour, default=is_first and not self.chosen)

    def _paint_list(self, ui: Canvas, room: Box) -> None:
        foot, room = room.cut_bottom(40, 8)
        names = list(self.levels)
        first = names.index(self.chosen) // _ON_A_PAGE * _ON_A_PAGE
        for name, row in zip(names[first:], room.rows(_ON_A_PAGE, 6), strict=False):
            tick, box = row.cut_right(46, 6)
            title = self.levels[name].title
            colour = theme.MARIGOLD if name == self.chosen else theme.CREAM
            face = widgets.button_body(ui, box, title, partial(self._choose, name), colour)
            stars, words = face.inset(10, 4).cut_right(57, 6)
            ui.text(title, words, 17, align=0)
            widgets.stars(ui, stars, self._stars[name])
            face = widgets.button_body(ui, tick, tr("Add to a pack"), partial(self._tick, name))
            ui.icon("check", face.inset(9), 255 if name in self._ticked else 40)
        starts = names[::_ON_A_PAGE]
        if len(starts) > 1:
            pages = {name: f"{page} / {len(starts)}" for page, name in enumerate(starts, 1)}
            widgets.stepper(ui, foot, "page", pages, names[first], self._choose)
        elif len(names) > 1:
            ui.text(tr("Tick levels to share them as one pack."), foot, 15, theme.SOFT_INK)

    def _paint_chosen(self, ui: Canvas, room: Box, design: Design) -> None:
        lower, room = room.cut_bottom(46, 8)
        upper, room = room.cut_bottom(58, 12)
        well, room = room.cut_right(220, 10)
        paint_level(ui, design, room, self.level_check.flawed)
        ui.plate(well, theme.WELL)
        self.level_check.paint(ui, well.inset(12, 10))
        play, edit = upper.columns(2, 8)
        start = partial(self.app.start, Request(DesignedLevel.of(design)))
        widgets.button(ui, play, tr("Start"), start, "play", theme.JADE, 22, default=True)
        widgets.button(ui, edit, tr("Edit"), partial(self._edit, design, self.chosen), "hand")
        share = tr("Share {count}", count=len(self._ticked)) if self._ticked else tr("Share")
        others: list[tuple[str, Callback]] = [
            (share, self._share),
            (tr("Duplicate"), self._duplicate),
            (tr("Delete"), self._ask_to_delete),
        ]
        if is_offered(Service.HOST_ROOM):
            others.insert(1, (tr("Open a room"), self._open_a_room))
        for (caption, action), box in zip(others, lower.columns(len(others), 8), strict=True):
            widgets.button(ui, box, caption, action, size=17)


def open_pack(app: Navigator, paths: Sequence[Path]) -> None:
    _show_levels(app, read_pack_file(paths[0]))


def paste_pack(app: Navigator) -> bool:
    text = app.window.pasted(LARGEST_PACK + 1)
    if is_pack := AS_TEXT.is_in(text):
        _show_levels(app, pack_from_bytes(text.encode()))
    return is_pack


def _show_levels(app: Navigator, designs: Sequence[Design]) -> None:
    """Add them to My levels, going back to that page if it is open."""
    page = next((screen for screen in app.stack if isinstance(screen, MyLevels)), None)
    if page:
        app.go(app.stack[: app.stack.index(page) + 1])
    else:
        app.go([*app.without_boards(), page := MyLevels(app)])
    page.import_levels(designs)
