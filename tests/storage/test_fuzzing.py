import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.samples import seeded
from tools.fuzz import CHECKS, samples_of, with_one_change

READERS = pytest.mark.parametrize("reader", ["save", "record", "level", "settings"])
PIECES = st.binary(max_size=4) | st.text('{}[]",:-0129e.\\ud“：\n', max_size=6).map(str.encode)


def sample(data, reader):
    return data.draw(st.sampled_from(samples_of(reader))).read_bytes()


@READERS
@seeded(250)
@given(data=st.data(), rng=st.randoms(use_true_random=True), changes=st.integers(1, 3))
def test_changed_values_round_trip_or_are_refused(reader, data, rng, changes):
    document = sample(data, reader)
    for _ in range(changes):
        document = with_one_change(document, rng)
    CHECKS[reader](document)


@READERS
@seeded(120)
@given(data=st.data(), piece=PIECES, cut=st.sampled_from((0, 1, 5, 10_000)))
def test_changed_bytes_round_trip_or_are_refused(reader, data, piece, cut):
    document = sample(data, reader)
    at = data.draw(st.integers(0, len(document)))
    CHECKS[reader](document[:at] + piece + document[at + cut :])
