"""One endless run, harder board by board. A dead end costs a life; time and aids carry over."""

from dataclasses import dataclass
from typing import Self

from game.engine import SHIFTS, Recipe, Rules
from game.i18n import N_, tr, tr_count
from game.play.mode import (
    BoardAndRules,
    Captions,
    Mode,
    NextStep,
    Policy,
    Progress,
    RemainingAids,
    Restart,
    Stars,
)
from game.play.mode_rules import ModeRules, Totals
from game.play.presentation import Introduction, Summary
from game.play.records import Category, ModeFields, Record

_SIZES = ((4, 8), (6, 8), (6, 10), (6, 12), (8, 10), (8, 12), (8, 14), (8, 14), (8, 16), (8, 18))
_FIRST_SPECIAL_BOARD, _FIRST_HARD_BOARD = 4, 7
# No bombs: one slip should cost a life, not the run.
_SPECIALS = ("crate", "ice", "stack", "lock", "hidden")
_MOST_LIVES = 5
_MOST_MS_CARRIED = 120_000
_REWARD_SECONDS = 45
_MOST_POINTS_A_BOARD = 5_000


@dataclass(frozen=True)
class Marathon(Mode):
    board: int = 1
    """Of the run, from 1. All else that the run has gathered is in the game's terms."""

    name = "marathon"
    label = N_("Marathon")
    motto = N_("How far can you go?")
    description = N_(
        "One endless run of ever harder boards. A dead end costs a life, time and aids carry over, "
        "and each board earns a reward."
    )
    icon = "marathon"
    usual_terms = ModeRules(limit_ms=130_000, hints=2, shuffles=1, lives=3).rescored()
    usual_recipe = None
    policy = Policy(restart=Restart.NEVER, stars=Stars.NONE, win_ends_game=False)
    captions = Captions(N_("New run"), N_("End this run, and begin a new one?"))

    def resumes(self, unfinished: Mode, progress: Progress) -> bool:
        return self.board == 1 and isinstance(unfinished, Marathon)

    def source(self, seed: int) -> Recipe:
        rows, columns = _SIZES[min(self.board, len(_SIZES)) - 1]
        since = self.board - _FIRST_SPECIAL_BOARD
        count = min(since // 5 + 1, 3) if since >= 0 else 0
        return Recipe(
            rows=rows,
            columns=columns,
            kinds=rows * columns // 4,
            rules=Rules(shift=SHIFTS[(self.board - 1) % len(SHIFTS)]),
            difficulty="hard" if self.board >= _FIRST_HARD_BOARD else "normal",
            specials=tuple(_SPECIALS[(since + 2 * n) % len(_SPECIALS)] for n in range(count)),
            seed=seed,
        )

    def after_win(self, left: RemainingAids) -> list[NextStep]:
        following = Marathon(self.board + 1)
        limit_ms = min(left.ms, _MOST_MS_CARRIED) + following._ms_granted
        terms = self.usual_terms.changed(
            limit_ms=limit_ms,
            hints=left.hints,
            shuffles=left.shuffles,
            wands=left.wands,
            lives=left.lives,
        ).banking(left.totals)
        seconds = tr("+{seconds} s", seconds=_REWARD_SECONDS)
        time = seconds, "clock", terms.changed(limit_ms=limit_ms + 1000 * _REWARD_SECONDS)
        life = tr("+1 life"), "heart", terms.changed(lives=left.lives + 1)
        aids = [
            (tr("+1 shuffle"), "shuffle", terms.changed(shuffles=left.shuffles + 1)),
            (tr("+2 hints"), "hint", terms.changed(hints=left.hints + 2)),
            (tr("+2 wands"), "prop", terms.changed(wands=left.wands + 2)),
        ]
        aid, other_aid = (aids[(self.board + n) % len(aids)] for n in range(2))
        rewards = time, life if left.lives < _MOST_LIVES else other_aid, aid
        return [NextStep(caption, following, icon, terms) for caption, icon, terms in rewards]

    def again(self) -> Self:
        return type(self)()

    def has_usual_terms(self, opening: BoardAndRules) -> bool:
        terms, usual = opening.terms, self.usual_terms
        if self.board == 1:
            return terms == usual
        carried = ("limit_ms", "hints", "shuffles", "wands", "lives")
        as_at_first = {name: getattr(usual, name) for name in carried}
        most_ms = _MOST_MS_CARRIED + self._ms_granted + 1000 * _REWARD_SECONDS
        aids = terms.hints, terms.shuffles, terms.wands
        return (
            terms.banking(Totals()).changed(**as_at_first) == usual
            and 0 < (terms.limit_ms or 0) <= most_ms
            and 0 < (terms.lives or 0) <= _MOST_LIVES
            and all(count is not None and count <= 2 * self.board for count in aids)
            and terms.banked_points <= _MOST_POINTS_A_BOARD * (self.board - 1)
        )

    def category(self, opening: BoardAndRules) -> Category:
        return super().category(opening).changed(number=0)

    def recorded(self, record: Record, terms: ModeRules) -> Record:
        """A run always ends in a loss. It ranks if it cleared a board."""
        return record.changed(won=self.board > 1, stars=0, boards=self.board - 1)

    @property
    def title(self) -> str:
        return tr("Board {number}", number=self.board) if self.board else tr(self.label)

    @property
    def long_title(self) -> str:
        return f"{tr(self.label)} · {self.title}" if self.board else self.title

    def note(self, progress: Progress) -> str:
        if best := self._best_run(progress):
            return tr_count("Best run: {count} board", "Best run: {count} boards", best)
        return tr(self.motto)

    def introduction(self, progress: Progress, news: str) -> Introduction:
        usual = tr("A dead end costs a life. Time and aids carry over to the next board.")
        return Introduction(news or usual)

    def summary(self, progress: Progress, won: bool) -> Summary:
        best = self._best_run(progress)
        facts = [(tr("Reached"), self.title)]
        if best:
            facts.append((tr("Best run"), tr_count("{count} board", "{count} boards", best)))
        return Summary(facts)

    def fields(self) -> ModeFields:
        return ModeFields(mode=self.name, number=self.board)

    @classmethod
    def restored(cls, fields: ModeFields) -> Self:
        return cls(fields.number)

    @property
    def _ms_granted(self) -> int:
        """From 5 s a pair down towards 1.5, so that every run ends."""
        return self.source(0).tile_count // 2 * (1_500 + 3_500 * 6 // (self.board + 4))

    def _best_run(self, progress: Progress) -> int:
        runs = progress.standings.wins_in(self.name)
        return max((run.boards for run in runs if not run.category.terms), default=0)
