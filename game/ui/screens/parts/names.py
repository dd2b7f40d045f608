"""What shifts, solvers, hints and rankings are called on screen."""

from game import modes
from game.ai import Solver, Verdict
from game.ai.bots.bot import Bot
from game.engine import Rules
from game.engine.specials import SPECIALS
from game.i18n import N_, tr, tr_count
from game.modes.chapters import CHAPTERS
from game.play.combos import LATEST_SCORING
from game.play.game import Game
from game.play.mode_rules import ModeRules, Pace
from game.play.records import Category
from game.progress.achievements import Unlock
from game.ui.kit import glyphs
from game.ui.words import clock_text

SHIFTS = {
    "none": N_("Tiles stay put"),
    "down": N_("Fall down"),
    "up": N_("Float up"),
    "left": N_("Slide left"),
    "right": N_("Slide right"),
    "out-vertical": N_("Part up and down"),
    "in-vertical": N_("Meet up and down"),
    "out-horizontal": N_("Part sideways"),
    "in-horizontal": N_("Meet sideways"),
    "shear-horizontal": N_("Top ←, bottom →"),
    "shear-vertical": N_("Left ↓, right ↑"),
    "outward": N_("To the corners"),
    "inward": N_("To the centre"),
}
SCENES = {chapter.theme: chapter.name for chapter in CHAPTERS}
TILE_SETS = {
    "cute": N_("Cute"),
    "mahjong": N_("Mahjong"),
    "contrast": N_("High contrast"),
    **SCENES,
}
LINK_STYLES = {
    "gold": N_("Gold"),
    "jade": N_("Jade"),
    "blossom": N_("Blossom"),
    "starlight": N_("Starlight"),
    "rainbow": N_("Rainbow"),
}
DIFFICULTIES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
AMOUNTS = {1: N_("Few"), 2: N_("Some"), 3: N_("Many")}
OUTLOOKS = {
    Verdict.SOLVED: N_("Winnable"),
    Verdict.IMPOSSIBLE: N_("Lost without a shuffle"),
    Verdict.UNKNOWN: N_("Not known yet"),
}
OUTLOOK_ICONS = {Verdict.SOLVED: "check", Verdict.IMPOSSIBLE: "cross", Verdict.UNKNOWN: "question"}
_SOLVERS = {"Greedy": N_("Greedy"), "Lookahead": N_("Lookahead")}


def solver_name(solver: Solver) -> str:
    if isinstance(solver, Bot):
        return solver.name
    name = type(solver).__name__
    return tr(_SOLVERS[name]) if name in _SOLVERS else name


def category_text(category: Category) -> str:
    # Two of the player's levels, or two versions of one, may share a name.
    parts = [modes.restored(category).long_title, category.level and f"#{category.level[:4]}"]
    if category.rows:
        parts += [
            f"{category.rows}×{category.columns}",
            tr_count("{count} kind", "{count} kinds", category.kinds),
        ]
        parts += rule_notes(category.rules.as_rules)
        parts += special_notes(category.specials)
        parts.append(
            tr(AMOUNTS.get(category.special_amount, "")) if category.special_amount else ""
        )
        parts.append(tr(DIFFICULTIES[category.difficulty]) if category.difficulty else "")
        parts.append(clock_text(category.seconds * 1000) if category.seconds else "")
        parts.append("" if category.reshuffles else tr("No reshuffle"))
        parts.append(category.shape and f"#{category.shape}")
    if category.scoring != LATEST_SCORING and not modes.MODES[category.mode].policy.is_leisurely:
        parts.append(tr("Earlier scoring"))
    if category.pace is not Pace.NORMAL:
        parts.insert(1, category.pace.label)
    if category.terms:
        parts.append(tr("Other terms #{mark}", mark=category.terms))
    return " · ".join(filter(None, parts))


def rule_notes(rules: Rules) -> list[str]:
    """How a board's rules differ from the usual ones."""
    notes = (
        tr(SHIFTS[rules.shift]) if rules.shift != "none" else "",
        {1: tr("One turn"), 3: tr("Three turns")}.get(rules.turns, ""),
        "" if rules.outside else tr("No paths outside"),
    )
    return list(filter(None, notes))


def special_notes(sorts: tuple[str, ...]) -> list[str]:
    if set(sorts) == set(SPECIALS):
        return [tr("All special tiles")]
    return [tr(sort.title) for name, sort in SPECIALS.items() if name in sorts]


def terms_notes(terms: ModeRules) -> list[str]:
    """What a game's terms say besides the time limit and what happens at a dead end."""
    notes = []
    if terms.hints is not None:
        notes.append(tr_count("{count} hint", "{count} hints", terms.hints))
    if terms.shuffles is not None and terms.reshuffles:
        notes.append(tr_count("{count} shuffle", "{count} shuffles", terms.shuffles))
    if terms.ms_per_pair:
        notes.append(tr("{seconds:g} s for each pair", seconds=terms.ms_per_pair / 1000))
    if terms.caged_kinds or terms.break_crates or terms.combo_goal:
        notes.append(tr("A goal"))
    if terms.hint_cost or terms.shuffle_cost:
        notes.append(tr("Aids cost points"))
    return notes


def unlock_name(unlock: Unlock) -> str:
    if unlock.setting == "link_style":
        return tr("{name} links", name=tr(LINK_STYLES[unlock.value]))
    if unlock.setting == "tile_set":
        return tr("{name} tiles", name=tr(TILE_SETS[unlock.value]))
    return tr("{name} scene", name=tr(SCENES[unlock.value]))


def lacking_note(characters: list[str]) -> str:
    if not characters:
        return ""
    return tr(
        "No font here can draw some characters, so tiles show their numbers: {codes}",
        codes=" ".join(map(glyphs.code_of, characters[:5])),
    )


def pairs_left(game: Game) -> str:
    if game.is_over:
        return tr("Choose a reward")
    return tr_count("{count} pair left", "{count} pairs left", game.pairs_left)


def how_far(game: Game) -> str:
    return f"{tr('Continue')} · {pairs_left(game)}"
