"""What Windows does differently. It is only emulated."""

import sys
from types import SimpleNamespace

import pytest

from game import cli
from game.storage import home


def test_patterns_are_expanded_as_a_shell_would(folder, monkeypatch, capsys):
    (folder / "[old]").mkdir()
    for name in "ba":
        (folder / "[old]" / f"{name}.board").write_text("1 1" if name == "a" else "1 2\n2 1")

    def solve(pattern):
        argv = ["lianliankan", "solve", pattern, "--json"]
        monkeypatch.setattr(cli, "sys", SimpleNamespace(platform="win32", argv=argv))
        return cli.main(), *capsys.readouterr()

    status, out, _ = solve("[old]/*.board")
    assert status == 0 and ["solved" in line for line in out.splitlines()] == [True, False]
    status, _, err = solve("*.none")
    assert status == 2 and "*.none" in err


@pytest.mark.skipif(sys.platform == "win32", reason="a link stands in for the redirection")
def test_the_data_folder_is_named_where_the_files_really_are(folder, monkeypatch):
    (folder / "LocalCache").mkdir()
    (folder / "AppData").symlink_to(folder / "LocalCache")
    monkeypatch.delenv("LIANLIANKAN_HOME")
    monkeypatch.setattr(home, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(home, "user_data_path", lambda name, **_: folder / "AppData" / name)
    assert home.data_folder() == (folder / "LocalCache" / "Lianliankan").resolve()
