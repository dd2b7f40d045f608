"""Look for a win under a shift with a beam: a few hundred lines, all one move longer each round.

The positions of one round are mostly the same few moves in different combinations, so keeping
just the best of them would keep copies of one idea. Instead every distinct move gets a turn, and
is made from the position that allows it and has the most kinds to choose from. A rare move is
then never lost.
"""

from collections import Counter
from itertools import groupby

from game.ai.lookahead.batches import Batches, Choice
from game.ai.lookahead.search import Search
from game.engine.cells import Line, Move
from game.engine.work import Work

FIRST_WIDTH = 120
_WIDENING = 2.5
_MOVES_TAKEN_BACK = 22, 32
_SLIDES_PER_STEP = 10
_MOVES_PER_STEP = 50
_POSITIONS_PER_STEP = 2_000

# A line as its last move and the line before, so that lines share their beginnings.
_LinkedLine = tuple[Move, "_LinkedLine"] | None


def widening_beams(search: Search, batches: Batches, line: Line) -> Work[None]:
    """Ever wider passes, up to what one batch holds, after a first pass that found this line."""
    width = FIRST_WIDTH
    while True:
        # Starting late puts the whole beam to work on the ending of the line.
        for moves in _MOVES_TAKEN_BACK:
            if opening := line[:-moves]:
                new_line = yield from beam_search(search, batches, width, opening)
                line = max(line, new_line, key=len)
        if width >= batches.size:
            return
        width = min(int(width * _WIDENING), batches.size)
        line = yield from beam_search(search, batches, width)


def beam_search(search: Search, batches: Batches, width: int, opening: Line = ()) -> Work[Line]:
    """One pass from the end of an opening, which records and returns its longest line."""
    position, pairs = search.start.copy(), search.start.pairs_left
    for number, move in enumerate(opening, 1):
        position.remove(*move)
        if number % _SLIDES_PER_STEP == 0:
            yield
    beam: dict[bytes, _LinkedLine] = {batches.pack(position): None}
    for left in range(position.pairs_left, 0, -1):
        choices = yield from batches.moves(list(beam))
        if not choices:
            break
        # The second half of a game has many moves, and needs far fewer lines.
        narrowed = max(int(width * min(1, 2 * left / pairs) ** 2), width // 4, 1)
        beam = yield from _next_beam(batches, beam, choices, narrowed)
    line = opening + _line_of(next(iter(beam.values())))
    search.record(line)
    return line


def _next_beam(
    batches: Batches, beam: dict[bytes, _LinkedLine], choices: list[Choice], width: int
) -> Work[dict[bytes, _LinkedLine]]:
    kinds_with_a_move: Counter[bytes] = Counter()
    load = 0
    for _, of_a_kind in groupby(choices, lambda choice: choice.kind):
        with_a_move = {before for choice in of_a_kind for before in choice.positions}
        kinds_with_a_move.update(with_a_move)
        if (load := load + len(with_a_move)) >= _POSITIONS_PER_STEP:
            load = 0
            yield
    for choice in choices:
        choice.positions.sort(key=kinds_with_a_move.__getitem__)
        if (load := load + len(choice.positions)) >= _POSITIONS_PER_STEP:
            load = 0
            yield
    choices.sort(key=lambda choice: -kinds_with_a_move[choice.positions[-1]])
    following: dict[bytes, _LinkedLine] = {}
    while choices:
        for move, _, positions in choices:
            before = positions.pop()
            (after,) = batches.after(move, [before])
            following.setdefault(after, (move, beam[before]))
            if len(following) >= width:
                return following
            if len(following) % _MOVES_PER_STEP == 0:
                yield
        choices = [choice for choice in choices if choice.positions]
    return following


def _line_of(linked: _LinkedLine) -> Line:
    moves = []
    while linked:
        move, linked = linked
        moves.append(move)
    return tuple(reversed(moves))
