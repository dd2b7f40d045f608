"""How a room holds up: `python -m tools.rooms.benchmark [answers|frames|memory]`. Linux."""

import argparse
import multiprocessing
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from game.extras.rooms.options import MESSAGES_A_SECOND, MOST_PLAYERS
from game.extras.rooms.requests import Start
from tools.rooms.guests import Guest, served, winning_line
from tools.rooms.load import answer_times, summary

_SECONDS = 30
_ROUNDS = 100


def answers() -> None:
    """From sending a move to hearing its answer, as the guest's own clock sees it."""
    every = "--specials", "ice,crate,lock,bomb,stack,hidden", "--shift", "down"
    for title, flags in (
        ("a race with items", ()),
        ("the same beside a nuisance", ()),
        ("every special tile, falling", every),
        ("one big board", ("--shared",)),
    ):
        with served("--players", str(MOST_PLAYERS), "--seed", "1", *flags) as room:
            shift = "down" if "down" in flags else "none"
            waits = answer_times(room.socket, _SECONDS, shift=shift, nuisance="nuisance" in title)
            share = _processor_seconds(room.process.pid) / _SECONDS
        print(f"{title}: {len(waits)} moves, {summary(waits)}; {share:.0%} of a core", flush=True)


def _processor_seconds(process: int) -> float:
    return int(Path(f"/proc/{process}/schedstat").read_text().split()[0]) / 1e9


def frames() -> None:
    """The window's processor time for a frame, as in `tools.window.benchmark`, with a full room."""
    from game.extras.rooms.hosting import NetworkConnection
    from game.extras.rooms.screens import room
    from game.extras.rooms.screens.room import RoomScreen
    from game.extras.rooms.states import Phase
    from tools.window.driver import FRAME, fresh_driver

    with fresh_driver(size="1536x953") as driver:
        room.open_room = partial(NetworkConnection, lan=False)
        for plays in True, False:
            driver.app.menu()
            driver.choose("Play together", "Open a room")
            state, times = driver.on(RoomScreen).state, list[float]()
            while state.address is None or not state.local_players[0].number:
                driver.frame()
            if not plays:
                driver.press("role")
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                arguments = state.address.socket, _SECONDS, MOST_PLAYERS - plays
                lesson = pool.apply_async(answer_times, arguments)
                while not lesson.ready():
                    began, started = time.perf_counter(), time.thread_time()
                    waiting = state.roster.phase not in (Phase.COUNTDOWN, Phase.PLAYING)
                    if waiting and len(state.players) == MOST_PLAYERS:
                        state.order(Start())
                    local = state.local_players[0]
                    if local.board and len(times) % 30 == 0 and (moves := local.board.moves()):
                        for cell in moves[0]:
                            local.pick(cell)
                    driver.frame(FRAME, draw=False)
                    driver.window.on_draw()
                    if state.roster.phase is Phase.PLAYING:
                        times.append(time.thread_time() - started)
                    driver.window.flip()
                    time.sleep(max(FRAME - (time.perf_counter() - began), 0))
                title = "the host plays" if plays else "a projector"
                print(f"{title}: {len(times)} frames, {summary(times)}")
                print(f"  meanwhile, answers: {summary(lesson.get())}", flush=True)


def memory() -> None:
    """Six guests and an AI rival race. The guests take turns to win, and to leave and come back."""
    with served("--players", "6", "--seed", "1", "--ai", "owl") as room:
        guests = [Guest(room.socket) for _ in range(6)]
        seats = [guest.join(f"Guest {n}", ready=False)["seat"] for n, guest in enumerate(guests)]
        for number in range(1, _ROUNDS + 1):
            turn = number % len(guests)
            for guest in guests:
                guest.send("ready")
            boards = [guest.receive("board") for guest in guests]
            line = winning_line(boards[0]["cells"])
            for guest in guests:
                if guest is not guests[turn]:
                    guest.play(line[:4])
            guests[turn].play(line)
            for guest in guests:
                guest.receive("over")
            with closing(guests[turn]):
                guests[turn] = Guest(room.socket)
            guests[turn].send("join", seat=seats[turn])
            guests[turn].receive("welcome")
            time.sleep(15 / MESSAGES_A_SECOND)
            if number in (1, 10, 25, 50, 75, _ROUNDS):
                status = Path(f"/proc/{room.process.pid}/status").read_text()
                resident = int(status.partition("VmRSS:")[2].split()[0]) / 1024
                print(f"after round {number}: {resident:.1f} MB", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (answers, frames, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        parts[name]()


if __name__ == "__main__":
    main()
