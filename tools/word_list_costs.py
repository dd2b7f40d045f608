"""What large word lists cost: `python -m tools.word_list_costs [FILE...]`.

Each list is read by a new process, as `lianliankan words --json` reads it. Memory needs Linux.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import openpyxl

PAIRS = 20_000
_RUNS = 3
_SHEET, _STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
_NAMESPACE = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'


def _entries() -> list[tuple[str, str, str]]:
    """Made-up words, each with phonetics and a meaning of several senses."""
    rng = random.Random(1)

    def sense() -> str:
        return "".join(chr(0x4E00 + rng.randrange(3_000)) for _ in range(3))

    words = ("".join(rng.choices("abcdefghiklmnoprstu", k=8)) for _ in range(PAIRS))
    return [(word, f"[ˈ{word}ə]", f"n. {sense()}；{sense()} v. {sense()}") for word in words]


def _write_workbook(path: Path, rows: str, strings: str) -> None:
    """With shared strings, as Excel writes them and openpyxl does not."""
    openpyxl.Workbook().save(path)
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    parts[_SHEET] = f"<worksheet {_NAMESPACE}><sheetData>{rows}</sheetData></worksheet>"
    parts[_STRINGS] = f"<sst {_NAMESPACE}>{strings}</sst>"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for name, text in parts.items():
            book.writestr(name, text)


def _shared_rows(count: int, first: int = 1, second: int = 1) -> str:
    return "".join(
        f'<row r="{n + 1}"><c r="A{n + 1}" t="s"><v>{2 * n * first}</v></c>'
        f'<c r="B{n + 1}" t="s"><v>{(2 * n + 1) * second}</v></c></row>'
        for n in range(count)
    )


def _samples(folder: Path) -> list[Path]:
    entries = _entries()
    texts = {
        "two-pairs.csv": "apple,苹果\ncat,猫".encode(),
        "20000-in-gbk.csv": "\n".join(f"{w},{m}" for w, _, m in entries).encode("gbk"),
        "20000-typed-with-phonetics.txt": "\n".join(map(" ".join, entries)).encode(),
        "20000.json": json.dumps([{"name": w, "trans": [m]} for w, _, m in entries]).encode(),
        "a-million-lines.txt": b"ab,cd\n" * 1_000_000,
    }
    for name, data in texts.items():
        (folder / name).write_bytes(data)
    strings = "".join(f"<si><t>{w}</t></si><si><t>{m}</t></si>" for w, _, m in entries)
    workbooks = {
        "20000.xlsx": (_shared_rows(PAIRS), strings),
        "a-million-empty-rows.xlsx": (_shared_rows(2) + "<row/>" * 1_000_000, strings),
        "a-million-empty-strings.xlsx": (_shared_rows(2), "<si/>" * 1_000_000),
        "one-huge-cell.xlsx": (_shared_rows(PAIRS, 0, 0), f"<si><t>{'a ' * 3_500_000}</t></si>"),
    }
    for name, parts in workbooks.items():
        _write_workbook(folder / name, *parts)
    return [folder / name for name in (*texts, *workbooks)]


def _cost(path: Path) -> tuple[float, float, float, str]:
    """Seconds on the clock and of the processor, megabytes at most, and the outcome."""
    command = [sys.executable, "-m", "game", "words", str(path), "--json"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read() if process.stdout else b""
        usage = os.wait4(process.pid, 0)[2]
    seconds = time.perf_counter() - started
    outcome = f"{len(json.loads(output)['pairs'])} pairs" if output else "refused"
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, outcome


def main() -> None:
    print(f"{'Best of ' + str(_RUNS):32} {'seconds':>8} {'CPU':>6} {'MB':>5}")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as maker:
        # A child's peak memory starts at its parent's, so the samples are made elsewhere.
        for path in list(map(Path, sys.argv[1:])) or maker.submit(_samples, Path(folder)).result():
            seconds, processor, memory, outcome = min(_cost(path) for _ in range(_RUNS))
            print(f"{path.name:32} {seconds:8.2f} {processor:6.2f} {memory:5.0f}  {outcome}")


if __name__ == "__main__":
    main()
