"""`explain`, for programs and for people."""

from game.engine import parse_board


def test_every_move_gets_its_verdict_line_and_jam(run):
    [found] = run("explain trap.txt --json").objects
    [legal] = run("moves trap.txt --json").objects
    assert found["verdict"] == "solved"
    assert [one["move"] for one in found["moves"]] == [[m["a"], m["b"]] for m in legal["moves"]]
    [losing] = [one for one in found["moves"] if one["verdict"] != "solved"]
    assert losing == {
        "move": [[1, 2], [2, 2]],
        "verdict": "impossible",
        "line": [[[1, 5], [2, 5]]],
        "jam": [[1, 1], [2, 3]],
    }


def test_people_are_shown_the_jam_as_a_board(run):
    lines = run("explain crossed.txt").out.splitlines()
    assert lines[0] == "crossed.txt: impossible without a shuffle" and "these 4" in lines[1]
    assert parse_board("\n".join(lines[2:])).grid == ((1, 2), (2, 1))


def test_under_a_shift_the_dead_end_is_called_an_example(run, folder):
    (folder / "falling.txt").write_text("shift: down\n3 3\n1 2\n2 1", encoding="utf-8")
    out = run("explain falling.txt").out
    assert "An example" in out and "jam" not in out


def test_a_spent_budget_still_lists_every_move(run):
    [found] = run("explain trap.txt --nodes 1 --json").objects
    assert {one["verdict"] for one in found["moves"]} == {found["verdict"]} == {"unknown"}
    assert len(found["moves"]) == len(run("moves trap.txt --json").objects[0]["moves"])
