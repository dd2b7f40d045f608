"""What the window knows of its room, from the letters that have come."""

from functools import partial

from game.engine import Board
from game.extras.rooms import requests, server_messages
from game.extras.rooms.addresses import RoomAddress
from game.extras.rooms.contest import BOARDS_SHOWN
from game.extras.rooms.hosting import HOST, Connection, Failed
from game.extras.rooms.items import ABOUT
from game.extras.rooms.options import Options
from game.extras.rooms.screens.local_player import LocalPlayer, depict
from game.extras.rooms.screens.miniatures import Miniatures
from game.i18n import Phrase, tr
from game.modes.rivals import STRENGTHS
from game.storage.crash import log_crash
from game.ui.board.scene import Scene
from game.ui.kit.glyphs import without_boxes
from game.ui.window import GameWindow
from game.ui.words import sentence

_RIVALS_BESIDE_THE_HOST = 6
_SECONDS_TO_READ_STANDINGS = 1.0


def name_of(player: server_messages.PlayerInfo) -> str:
    if rival := STRENGTHS.get(player.strength):
        return player.name.replace(rival.name, tr(rival.name))
    return without_boxes(player.name)


class RoomState:
    def __init__(self, window: GameWindow, line: Connection, options: Options, chairs: int) -> None:
        self.line = line
        self.options = options
        self.chairs = [
            LocalPlayer(window, partial(line.ask, number + 1)) for number in range(chairs)
        ]
        self.door: RoomAddress | None = None
        self.failure: Phrase | None = None
        self.roster = server_messages.Roster(options=options)
        self.players: dict[int, server_messages.PlayerInfo] = {}
        self.standings: tuple[server_messages.Standing, ...] = ()
        self.dealt: Board | None = None
        self.pairs = 1
        self.scenes: dict[int, Scene] = {}
        """By table, on a projector with few enough boards to show every link."""
        self.miniatures: Miniatures | None = None
        self.in_miniature: list[int] = []
        self._latest_standings: tuple[server_messages.Standing, ...] = ()
        self._standings_age = 0.0
        self._boards: dict[int, Board] = {}
        self._window = window

    @property
    def host_plays(self) -> bool:
        return any(chair.scene for chair in self.chairs)

    def order(self, order: requests.Order) -> None:
        self.line.ask(HOST, order)

    def choose(self, options: Options) -> None:
        self.options = options
        self.order(requests.Choose(options))

    def name(self, number: int | None) -> str:
        return name_of(self.players[number]) if number in self.players else ""

    def advance(self, seconds: float) -> None:
        for chair, content in self.line.letters(seconds):
            if chair == HOST:
                self._hear(content)
            else:
                self.chairs[chair - 1].hear(content)
        self._standings_age += seconds
        is_a_blur = (
            len(self.standings) > BOARDS_SHOWN
            and self.roster.phase is server_messages.Phase.PLAYING
        )
        if not is_a_blur or self._standings_age >= _SECONDS_TO_READ_STANDINGS:
            self.standings, self._standings_age = self._latest_standings, 0
        if self.dealt and self.standings and len(self.chairs) == 1:
            self._choose_the_boards_shown(self.dealt)

    def _hear(self, what: object) -> None:
        match what:
            case RoomAddress():
                self.door = what
            case Failed(why, trace):
                self.failure = self.failure or why
                if trace:
                    log_crash(RuntimeError(trace))
            case server_messages.Roster():
                if len(what.players) > len(self.players) > 0:
                    self._window.sound.play("star")
                self.roster, self.players = what, {one.number: one for one in what.players}
            case server_messages.Dealt(_, board):
                self.dealt, self.pairs = board, board.pairs_left
                self.standings = self._latest_standings = ()
                self._boards, self.scenes, self.miniatures, self.in_miniature = {}, {}, None, []
            case server_messages.BoardNews(table, board):
                self._boards[table] = board
                if scene := self.scenes.get(table):
                    depict(scene, what)
                    if what.matched:
                        self._window.sound.depict(what.matched)
            case server_messages.RaceProgress(standings):
                self._latest_standings = standings
            case server_messages.Attacked(item, by, victim):
                self._tell_of(ABOUT[item].label, by, victim)
            case server_messages.Refusal(why):
                self._window.say(sentence(why))

    def _tell_of(self, item: str, by: int, victim: int) -> None:
        """Among many, only what concerns the window's own player."""
        if len(self.standings) <= BOARDS_SHOWN or self.chairs[0].number in (by, victim):
            names = {"attacker": self.name(by), "victim": self.name(victim)}
            self._window.say(tr("{item}: {attacker} got {victim}!", item=tr(item), **names))
            self._window.sound.play("prop")

    def _choose_the_boards_shown(self, dealt: Board) -> None:
        host, numbers = self.chairs[0], [standing.number for standing in self.standings]
        if server_messages.SHARED in self._boards:
            tables = [] if host.scene else [server_messages.SHARED]
        elif host.scene:
            tables = self._leaders_in_their_places([n for n in numbers if n != host.number])
        else:
            tables = sorted(numbers)
        if host.target not in tables:
            host.target = None
        if not host.scene and len(tables) <= BOARDS_SHOWN:
            self.miniatures, self.in_miniature = None, []
            self.scenes = {
                table: self.scenes.get(table) or Scene(self._boards[table], False, dealt)
                for table in tables
            }
            return
        if self.miniatures is None or len(tables) != len(self.in_miniature):
            self.miniatures = Miniatures(dealt, len(tables))
        self.in_miniature = tables
        self.miniatures.boards = [self._boards[table] for table in tables]

    def _leaders_in_their_places(self, rivals: list[int]) -> list[int]:
        """One who stays among the leaders stays where the host may be about to aim."""
        leaders = rivals[:_RIVALS_BESIDE_THE_HOST]
        if len(leaders) != len(self.in_miniature):
            return sorted(leaders)
        risen = (number for number in leaders if number not in self.in_miniature)
        return [number if number in leaders else next(risen) for number in self.in_miniature]
