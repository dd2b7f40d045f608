"""A challenge: a win as one line of text, from which a friend races its ghost.

The line is `LLK1.`, then the sender's name and a save, deflated and in base 64, then a full stop.
So it holds whatever a save can, and is checked as a save is: by playing it.
"""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.decoding import decode_text
from game.documents import DocumentError
from game.engine import InputError
from game.modes import rivals
from game.modes.custom import free_play
from game.modes.starting import Request, ghost_moves, race_against
from game.plain_text import tidy_name
from game.play.game import Game
from game.play.playback import replayed
from game.storage.files_in import naming, read_limited
from game.storage.files_out import export
from game.storage.packed_text import PackedText
from game.storage.save_format import game_to_bytes
from game.storage.saves import playable_game

VERSION = 1
SUFFIX = ".llk"
LONGEST_TEXT = 2**16

AS_TEXT = PackedText("LLK", VERSION, LONGEST_TEXT, largest_unpacked=2**19)


class Challenge(NamedTuple):
    sender: str
    ms: int
    request: Request


def challenge_text(game: Game, sender: str) -> str:
    """It tells nothing of the sender but the name, the board and the moves."""
    if game.setup.board.sides:
        raise InputError("a round of words cannot be sent as a challenge")
    ghost = replayed(free_play(game.setup.board), ghost_moves(game))
    contents = tidy_name(sender).encode() + b"\n" + game_to_bytes(ghost)
    if (text := AS_TEXT.line(contents)) is None:
        raise InputError("that game is too long for a challenge")
    return text


def read_challenge(text: str) -> Challenge:
    """Words around it do no harm, nor do the line breaks that mail and chat programs add."""
    damaged = DocumentError("the challenge is damaged or cut short; ask for it again")
    if (contents := AS_TEXT.contents(text, damaged)) is None:
        raise DocumentError("there is no challenge here; one starts with LLK1.")
    sender, _, save = contents.partition(b"\n")
    game = playable_game(save)
    name = tidy_name(sender.decode(errors="replace"))
    return Challenge(name, game.clock_ms, race_against(game, rivals.FRIEND))


def is_challenge(paths: Sequence[Path]) -> bool:
    return paths[0].suffix.lower() == SUFFIX


def read_challenge_file(path: Path) -> Challenge:
    data = read_limited(path, 4 * LONGEST_TEXT)
    with naming(Path(path.name)):
        return read_challenge(decode_text(data))


def write_challenge(text: str, data_folder: Path) -> Path:
    path = data_folder / "challenges" / f"challenge-{zlib.crc32(text.encode()):08x}{SUFFIX}"
    export(path, f"{text}\n".encode())
    return path
