"""What the game says during play: why a pair was refused, what a hint knows, and the lessons."""

import math

from game.ai.coach.hints import Hint, Reason
from game.engine import Board
from game.engine.board import special_types_on
from game.engine.specials import SPECIALS
from game.i18n import N_, tr, tr_count
from game.play import events
from game.play.game import Game
from game.play.mode import Restart
from game.play.presentation import Introduction
from game.play.session import SECONDS_TO_LOOK
from game.play.special_changes import short_fuses
from game.play.tutor import LinkShape, next_lesson
from game.ui.board import tile_art, word_art
from game.ui.board.marks import FRAMES
from game.ui.board.scene import Scene
from game.ui.kit import glyphs
from game.ui.kit.theme import Look
from game.ui.screens.parts import coach_words, names
from game.ui.window import GameWindow
from game.ui.words import sentence

_LESSONS = {
    LinkShape.STRAIGHT: N_("Pick two equal tiles. If a line can join them, they vanish."),
    LinkShape.ONE_TURN: N_("The line may turn a corner, as long as it crosses no tile."),
    LinkShape.TWO_TURNS: N_("It may turn twice, even around the outside, but never three times."),
}
_IDLE_HINTS = {
    True: N_("Try this pair: it is safe."),
    False: N_("Try this pair, though I cannot promise that it is safe."),
}
_WALLED = N_("No clear path: a wall is in the way.")
_CRATED = N_("No clear path: a crate is in the way.")
_TOO_WINDING = {
    1: N_("No clear path with at most one turn: the crossed tiles are in the way."),
    2: N_("No clear path with at most two turns: the crossed tiles are in the way."),
    3: N_("No clear path with at most three turns: the crossed tiles are in the way."),
}


class Commentary:
    def __init__(self, window: GameWindow, game: Game, scene: Scene, intro: Introduction) -> None:
        self._intro, self._window = intro, window
        self._messages, self._game, self._scene = window.messages, game, scene
        self._standing = self._whole_text = ""

    def greet(self, is_resumed: bool) -> None:
        policy = self._game.setup.mode.policy
        if self._game.is_clock_off:
            self._messages.say(tr("No clock now. Take all the time you need."), 7)
        elif is_resumed and policy.restart is Restart.UNRANKED:
            welcome = tr("Welcome back. The clock waits {seconds} s.", seconds=SECONDS_TO_LOOK)
            self._messages.say(welcome, SECONDS_TO_LOOK)
        elif is_resumed and not policy.is_leisurely:
            self._messages.say(tr("Welcome back. The clock waits for your first pick."), 7)
        else:
            self._messages.say(self._intro.greeting, 7)
        self._describe_position()

    def advance(self) -> None:
        """What stands for as long as a position does comes back after a passing remark."""
        if not self._messages.remark and not self._game.is_over:
            if self._standing:
                self._messages.say(tr(self._standing), math.inf)
            elif warning := _fuse_warning(self._game.board):
                self._messages.say(warning, math.inf)

    def depict(self, event: events.Event) -> None:
        say = self._messages.say
        match event:
            case events.Blocked(obstacles=obstacles):
                board = self._game.board
                walled = not board.walls.isdisjoint(obstacles)
                why = _WALLED if walled else _TOO_WINDING[board.rules.turns]
                why = _CRATED if obstacles and board.crates.issuperset(obstacles) else why
                offer = self._wand_offer() if self._game.wands_left else ""
                praise = tr("That is the right partner!") if board.sides else ""
                say(f"{praise} {tr(why)} {offer}".strip())
            case events.Declined(cause):
                say(sentence(cause))
            case events.Refused(reason=reason):
                say(sentence(reason))
            case events.Shuffled(concessions=concessions) if concessions:
                self._describe_position()
                said = " ".join(map(sentence, concessions))
                say(tr("Shuffled, and kept winnable. {changes}", changes=said), 7)
            case events.Hinted(hint, idle):
                self._show_hint(hint, idle)
            case events.Shuffled(forced=True) if self._game.terms.lives:
                say(tr("A dead end! That cost a life, and the tiles were reshuffled."))
            case events.Shuffled(forced=True):
                say(tr("No moves left, so the tiles were reshuffled."))
                self._describe_position()
            case events.Matched(earned_wand=True):
                say(tr("You earned a magic wand! It removes an equal pair that has no path."))
            case events.Matched(combo=1) if (goal := self._game.goal) and goal.seconds:
                say(goal.sentence)
                self._describe_position()
            case events.Matched() | events.BoardRestored() | events.Shuffled():
                say("")
                self._describe_position()
            case events.Selected(cell) if self._scene.marks.hand:
                pair = self._scene.marks.frames["hint"]
                self._scene.marks.hand = pair[1] if cell == pair[0] else pair[0]
            case events.Selected(cell):
                whole_text = self._scene.whole_text(cell)
                if whole_text or self._messages.remark == self._whole_text:
                    say(whole_text, math.inf)
                self._whole_text = whole_text

    def _wand_offer(self) -> str:
        if self._window.input.by_keyboard:
            return tr("Your wand ({key}) can take the pair.", key=self._window.keys.label("W"))
        return tr("The Wand button can take the pair.")

    def _describe_position(self) -> None:
        game, marks = self._game, self._scene.marks
        self._standing = ""
        if game.board.is_lost:
            self._standing = N_("The bomb went off. Undo, restart, or give up and see the review.")
        elif game.at_dead_end:
            if game.terms.waits_when_stuck:
                self._standing = N_("No moves left. Undo, restart, or give up and see the review.")
        elif self._intro.points_at_moves and not game.is_over:
            self._standing = N_("That is the idea! Clear the board to win.")
            if found := next_lesson(game):
                lesson, move = found
                marks.frame("hint", move)
                marks.spotlight(dims=False)
                marks.paths = [(game.board.path(*move) or move, FRAMES["hint"])]
                marks.hand, self._standing = move[0], _LESSONS[lesson]
        if self._standing and not game.is_over:
            self._messages.say(tr(self._standing), math.inf)

    def _show_hint(self, hint: Hint, idle: bool) -> None:
        marks = self._scene.marks
        marks.hand = None
        marks.frame("hint", hint.move)
        marks.spotlight()
        marks.paths = [(self._game.board.path(*hint.move) or hint.move, FRAMES["hint"])]
        if idle:
            self._messages.say(tr(_IDLE_HINTS[hint.safe]))
            return
        jams = hint.reason is Reason.AVOIDS_JAM
        others = [cell for cell in hint.cells if cell not in hint.move]
        marks.frame("stranded", others if jams else ())
        marks.frame("twins", () if jams else others)
        self._messages.say(coach_words.hint_sentence(hint, self._game), 8)


def what_is_unusual(game: Game, look: Look) -> str:
    board = game.setup.board
    news = game.goal.sentence if game.goal else _news(board)
    return " · ".join(filter(None, [_about_faces(board, look), news]))


def _fuse_warning(board: Board) -> str:
    if not (left := min(short_fuses(board).values(), default=0)):
        return ""
    return tr_count(
        "Last chance: take the bomb with this pair!", "Take the bomb within {count} pairs!", left
    )


def _about_faces(board: Board, look: Look) -> str:
    """What has to be said where tiles that match do not look alike."""
    if not board.sides:
        has_family = any(family[1:] for family in tile_art.family_faces(board, look).values())
        return tr("Any flower matches any flower, and any season any season.") if has_family else ""
    if not (labels := word_art.labels_in(look.words)):
        return tr("With no word list at hand, 3q matches 3a, and so on.")
    lacking = glyphs.lacking(labels.get(board.word_at(cell), "") for cell in board.tiles)
    return names.lacking_note(lacking) or tr(
        "Match each word with its partner on an underlined blue tile."
    )


def _news(board: Board) -> str:
    """What is unusual about a board's rules."""
    notes = " · ".join(names.rule_notes(board.rules))
    if board.rules.shift != "none":
        notes = tr("Tiles move after each pair: {way}", way=notes)
    if types := special_types_on(board):
        about = [tr(SPECIALS[types[0]].lesson)] if len(types) == 1 else names.special_notes(types)
        return " · ".join(filter(None, [notes, *about]))
    return notes or (tr("No line can cross a wall.") if board.walls else "")
