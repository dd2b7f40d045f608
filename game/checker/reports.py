"""A check's result: for people, as JSON, and as tables for a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from game.checker.cases import Case, make_case
from game.checker.checking import Checker, CheckResult
from game.checker.diagnosis import Judgement
from game.checker.named_cases import picture_of
from game.checker.replies import Cause, path_fault
from game.engine.cells import Path
from game.engine.matching.paths import cells_crossed
from game.engine.rules import Rules
from game.i18n import N_, tr, tr_count
from game.plain_text import plain

ReportRow = Sequence[str | int]

_CAUSES = {
    Cause.FALSE_YES: N_("says yes, wrongly"),
    Cause.FALSE_NO: N_("says no, wrongly"),
    Cause.BAD_PATH: N_("illegal path"),
    Cause.CRASH: N_("crashed"),
    Cause.TIMEOUT: N_("ran out of time"),
}


def json_fields(name: str, result: CheckResult, rules: Rules) -> dict[str, object]:
    failure: dict[str, object] | None = None
    if result.failure:
        case, reply, cause = result.failure
        path = case.true_path(rules)
        failure = {**case._asdict(), "path": path, "cause": cause, "answer": reply.text}
    elif reply_at_start := result.not_started:
        failure = dict.fromkeys(("board", "a", "b", "path"))
        failure |= {"cause": reply_at_start.stop, "answer": reply_at_start.text}
    return {
        "matcher": name,
        "passed": result.passed,
        "cases": result.cases,
        "wrong": result.wrong,
        "failure": failure,
        "fits": result.fits and {"turns": result.fits.turns, "outside": result.fits.outside},
        "mistake": result.mistake and result.mistake.name,
    }


def text_for_people(name: str, result: CheckResult, checker: Checker) -> str:
    parts = [f"{plain(name)}: {_summary(result, checker.rules)}"]
    if result.not_started:
        parts.append(_indented(result.not_started.text))
    if result.failure and not (result.mistake and result.mistake.name == "too-slow"):
        parts += _failure_parts(result.failure, checker)
    if result.question:
        parts.append(f"{tr('To try it yourself:')}\n{_indented(result.question)}")
    if result.changes_grid:
        parts.append(tr("It changes the grid. Here it gets a copy, but in a game that does harm."))
    if advice := _advice(result):
        parts.append(advice if result.fits else tr("Likely mistake: {advice}", advice=advice))
    return "\n\n".join(filter(None, parts))


def class_table(results: Sequence[tuple[str, CheckResult]]) -> Iterator[ReportRow]:
    headings = tr("matcher"), tr("result"), tr("cases"), tr("wrong")
    yield *headings, tr("smallest failure"), tr("likely mistake")
    for name, result in results:
        cause = result.failure.cause if result.failure else None
        board = _board_cell(result.failure.case) if result.failure else ""
        outcome = tr("did not start") if result.not_started else _outcome(cause)
        note = _advice(result) or (result.not_started.text if result.not_started else "")
        yield name, outcome, result.cases, result.wrong, board, note


def named_case_table(
    results: Sequence[tuple[str, CheckResult]], checker: Checker
) -> Iterator[ReportRow]:
    headings = tr("matcher"), tr("test case"), tr("board"), "A", "B"
    yield *headings, tr("expected"), tr("its answer"), tr("result")
    for name, result in results:
        for title, case in checker.named_cases.items():
            expected = _path_text(case.true_path(checker.rules) or ()) or tr("no path")
            start = name, tr(title), _board_cell(case), *map(_path_text, ([case.a], [case.b]))
            yield *start, expected, *_answer_cells(result.named, title)


def _board_cell(case: Case) -> str:
    """A spreadsheet would try to convert a cell that starts with a dot or a #."""
    return f"[{picture_of(case)}]"


def _answer_cells(judgements: Mapping[str, Judgement], title: str) -> tuple[str, str]:
    if title not in judgements:
        return "", tr("not asked")
    _, reply, cause = judgements[title]
    answer = _path_text(reply.path or ()) or (tr("joined") if reply.says_yes else tr("no path"))
    return "" if reply.stop else answer, _outcome(cause)


def _outcome(cause: Cause | None) -> str:
    return tr(_CAUSES[cause]) if cause else tr("passed")


def _summary(result: CheckResult, rules: Rules) -> str:
    if result.not_started:
        is_late = result.not_started.stop == Cause.TIMEOUT
        return tr("it took too long to start") if is_late else tr("did not start")
    values = {"cases": f"{result.cases:,}", "rules": _rules_text(rules)}
    if result.passed:
        return tr("passed all {cases} cases ({rules})", **values)
    if not result.wrong:
        return tr("stopped after {cases} cases ({rules})", **values)
    return tr("wrong on {wrong} of {cases} cases ({rules})", wrong=f"{result.wrong:,}", **values)


def _rules_text(rules: Rules) -> str:
    turns = tr_count("{count} turn", "{count} turns", rules.turns)
    outside = tr("outside allowed") if rules.outside else tr("no outside")
    return tr("{turns}, {outside}", turns=turns, outside=outside)


def _advice(result: CheckResult) -> str:
    if rules := result.fits:
        return tr(
            "It is right under other rules: {rules}. If those are yours, check it with {flags}.",
            rules=_rules_text(rules),
            flags=f"--turns {rules.turns}{'' if rules.outside else ' --no-outside'}",
        )
    return result.mistake.advice if result.mistake else ""


def _failure_parts(failure: Judgement, checker: Checker) -> Iterator[str]:
    (case, reply, cause), rules = failure, checker.rules
    path, a, b = case.true_path(rules), list(case.a), list(case.b)
    yield tr("The smallest failure found. A is {a}, B is {b}, and # is another tile:", a=a, b=b)
    yield _indented(_drawing(case, path or (), rules))
    if case != make_case(case.size, case.a, case.b, case.other_tiles):
        yield f"{tr('The kinds of its tiles:')}\n{_indented(str(case.as_board(rules)))}"
    if path:
        truth = tr("They can be joined: {path}.", path=_path_text(path))
    else:
        truth = tr("They cannot be joined.")
    if cause == Cause.CRASH:
        yield f"{truth} {tr('It crashed:')}\n{_indented(reply.text)}"
    elif cause == Cause.TIMEOUT:
        late = tr("It gave no answer within {seconds:g} s.", seconds=checker.seconds)
        yield f"{truth} {late}\n{_indented(reply.text)}".rstrip()
    else:
        lines = [truth, tr("Its answer: {answer}", answer=plain(reply.text))]
        if reply.path and (fault := path_fault(case, reply.path, rules)):
            lines.append(tr("That path is not legal: {fault}.", fault=fault.translated()))
        yield "\n".join(lines)


def _drawing(case: Case, path: Path, rules: Rules) -> str:
    signs = dict.fromkeys(case.tiles, "#")
    for leg in pairwise(path):
        signs |= dict.fromkeys(cells_crossed(leg), "-" if leg[0][0] == leg[1][0] else "|")
    signs |= {**dict.fromkeys(path, "+"), case.a: "A", case.b: "B"}
    ring = int(rules.outside)
    rows, columns = (range(1 - ring, count + 1 + ring) for count in case.size)
    lines: list[Sequence[object]] = [["", *columns]]
    for row in rows:
        cells = ((row, column) for column in columns)
        lines.append([row, *(signs.get(at, "." if case.is_inside(at) else "") for at in cells)])
    return "\n".join("".join(f"{sign:>3}" for sign in line).rstrip() for line in lines)


def _path_text(path: Sequence[tuple[int, int]]) -> str:
    return " ".join(str(list(cell)) for cell in path)


def _indented(text: str) -> str:
    return "\n".join(f"  {plain(line.expandtabs())}" for line in text.splitlines())
