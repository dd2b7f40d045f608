"""Bytes as one line to paste into a chat: a tag and a version, then deflated and in base 64."""

import base64
import re
import zlib
from typing import NamedTuple

from game.documents import DocumentError, NewerVersionError
from game.engine import InputError


class PackedText(NamedTuple):
    tag: str
    version: int
    longest: int
    largest_unpacked: int

    def line(self, contents: bytes) -> str | None:
        """None if it would be too long to be read."""
        letters = base64.b64encode(zlib.compress(contents, 9)).decode().rstrip("=")
        text = f"{self.tag}{self.version}.{letters}."
        return (
            text if len(text) <= self.longest and len(contents) <= self.largest_unpacked else None
        )

    def is_in(self, text: str) -> bool:
        return bool(re.search(rf"{self.tag}[0-9]{{1,4}}\.", text[: self.longest]))

    def contents(self, text: str, damaged: InputError) -> bytes | None:
        """None if the text has no such line. Words around it and line breaks in it do no harm."""
        if len(text) > self.longest:
            raise DocumentError("it is far too large")
        line = re.search(rf"{self.tag}([0-9]{{1,4}})\.([A-Za-z0-9+/]*)", "".join(text.split()))
        if line is None:
            return None
        if int(line[1]) > self.version:
            raise NewerVersionError("it comes from a newer release of the game")
        inflater = zlib.decompressobj()
        try:
            contents = inflater.decompress(base64.b64decode(line[2] + "=="), self.largest_unpacked)
        except (ValueError, zlib.error):
            raise damaged from None
        # The end is reached only if the checksum there is right.
        if not inflater.eof:
            raise DocumentError("it is far too large") if inflater.unconsumed_tail else damaged
        return contents
