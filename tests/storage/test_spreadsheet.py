import csv

import pytest

from game.storage.spreadsheet import csv_bytes


def read_back(*cells):
    return next(csv.reader(csv_bytes([cells]).decode("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    "text", ["=1+1", "＝1+1", "-ing", "@a", " +1", "007", "1/2", "1e5", "TRUE", "Mar-5", "10月1日"]
)
def test_text_that_a_spreadsheet_would_convert_is_marked_as_text(text):
    assert read_back(text) == [f"'{text}"]


def test_other_text_and_numbers_are_left_alone():
    assert read_back("小明", 'a,"b"', "56", "March", -3) == ["小明", 'a,"b"', "56", "March", "-3"]
    assert csv_bytes([["a\nb"]]) == '\ufeff"a b"\r\n'.encode()
