"""What the window knows of its room, from the messages that have come."""

from functools import partial

from game.engine import Board
from game.extras.rooms import requests, server_messages
from game.extras.rooms.contest import BOARDS_SHOWN
from game.extras.rooms.hosting import HOST, Connection, Failed
from game.extras.rooms.items import ITEMS
from game.extras.rooms.lesson import ClassLesson
from game.extras.rooms.network.addresses import RoomAddress
from game.extras.rooms.options import Options
from game.extras.rooms.screens.local_player import LocalPlayer, depict
from game.extras.rooms.screens.miniatures import Miniatures
from game.extras.rooms.states import Phase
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
    def __init__(
        self, window: GameWindow, connection: Connection, options: Options, local_count: int
    ) -> None:
        self.connection = connection
        self.options = options
        self.local_players = [
            LocalPlayer(window, partial(connection.send, number + 1))
            for number in range(local_count)
        ]
        self.address: RoomAddress | None = None
        self.failure: Phrase | None = None
        self.roster = server_messages.Roster(options=options)
        self.players: dict[int, server_messages.PlayerInfo] = {}
        self.standings: tuple[server_messages.Standing, ...] = ()
        self.lesson = ClassLesson()
        self.dealt: Board | None = None
        self.pairs = 1
        self.scenes: dict[int, Scene] = {}
        """By board number, on a projector with few enough boards to show every link."""
        self.miniatures: Miniatures | None = None
        self.in_miniature: list[int] = []
        self._latest_standings: tuple[server_messages.Standing, ...] = ()
        self._standings_age = 0.0
        self._boards: dict[int, Board] = {}
        self._window = window

    @property
    def host_plays(self) -> bool:
        return any(local.scene for local in self.local_players)

    def order(self, order: requests.Order) -> None:
        self.connection.send(HOST, order)

    def choose(self, options: Options) -> None:
        self.options = options
        self.order(requests.Choose(options))

    def name(self, number: int | None) -> str:
        return name_of(self.players[number]) if number in self.players else ""

    def advance(self, seconds: float) -> None:
        for to, content in self.connection.receive(seconds):
            if to == HOST:
                self._receive(content)
            else:
                self.local_players[to - 1].receive(content)
        self._standings_age += seconds
        changes_too_fast = len(self.standings) > BOARDS_SHOWN and self.roster.phase is Phase.PLAYING
        if not changes_too_fast or self._standings_age >= _SECONDS_TO_READ_STANDINGS:
            self.standings, self._standings_age = self._latest_standings, 0
        if self.dealt and self.standings and len(self.local_players) == 1:
            self._choose_the_boards_shown(self.dealt)

    def _receive(self, message: object) -> None:
        match message:
            case RoomAddress():
                self.address = message
            case Failed(why, trace):
                self.failure = self.failure or why
                if trace:
                    log_crash(RuntimeError(trace))
            case server_messages.Roster():
                if len(message.players) > len(self.players) > 0:
                    self._window.sound.play("star")
                self.roster, self.players = message, {one.number: one for one in message.players}
            case server_messages.Dealt(_, board):
                self.dealt, self.pairs = board, board.pairs_left
                self.standings = self._latest_standings = ()
                self._boards, self.scenes, self.miniatures, self.in_miniature = {}, {}, None, []
            case server_messages.BoardUpdate(number, board):
                self._boards[number] = board
                if scene := self.scenes.get(number):
                    depict(scene, message)
                    if message.matched:
                        self._window.sound.depict(message.matched)
            case server_messages.RaceProgress(standings):
                self._latest_standings = standings
            case server_messages.Attacked(item, by, victim):
                self._say_attack(ITEMS[item].label, by, victim)
            case ClassLesson():
                self.lesson = message
            case server_messages.Announcement(text, by_host=False):
                self._window.say(without_boxes(text.translated()))
            case server_messages.Refusal(why):
                self._window.say(sentence(why))

    def _say_attack(self, item: str, by: int, victim: int) -> None:
        """Among many, only what concerns the window's own player."""
        if len(self.standings) <= BOARDS_SHOWN or self.local_players[0].number in (by, victim):
            names = {"attacker": self.name(by), "victim": self.name(victim)}
            self._window.say(tr("{item}: {attacker} got {victim}!", item=tr(item), **names))
            self._window.sound.play("prop")

    def _choose_the_boards_shown(self, dealt: Board) -> None:
        host, numbers = self.local_players[0], [standing.number for standing in self.standings]
        if server_messages.SHARED in self._boards:
            shown = [] if host.scene else [server_messages.SHARED]
        elif host.scene:
            shown = self._leaders_in_their_places([n for n in numbers if n != host.number])
        else:
            shown = sorted(numbers)
        if host.target not in shown:
            host.target = None
        if not host.scene and len(shown) <= BOARDS_SHOWN:
            self.miniatures, self.in_miniature = None, []
            self.scenes = {
                number: self.scenes.get(number) or Scene(self._boards[number], False, dealt)
                for number in shown
            }
            return
        if self.miniatures is None or len(shown) != len(self.in_miniature):
            self.miniatures = Miniatures(dealt, len(shown))
        self.in_miniature = shown
        self.miniatures.boards = [self._boards[number] for number in shown]

    def _leaders_in_their_places(self, rivals: list[int]) -> list[int]:
        """One who stays among the leaders stays where the host may be about to aim."""
        leaders = rivals[:_RIVALS_BESIDE_THE_HOST]
        if len(leaders) != len(self.in_miniature):
            return sorted(leaders)
        risen = (number for number in leaders if number not in self.in_miniature)
        return [number if number in leaders else next(risen) for number in self.in_miniature]
