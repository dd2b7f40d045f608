"""A line of text being edited."""

from typing import NamedTuple


class Editing(NamedTuple):
    """What lies between `anchor` and `caret` is selected."""

    text: str
    anchor: int
    caret: int

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        start, end = self.span
        return self.text[start:end]

    def with_all_selected(self) -> "Editing":
        return Editing(self.text, 0, len(self.text))

    def moved_to(self, index: int, selecting: bool = False) -> "Editing":
        index = min(max(index, 0), len(self.text))
        return Editing(self.text, self.anchor if selecting else index, index)

    def stepped(self, by: int, selecting: bool) -> "Editing":
        if self.selected and not selecting:
            return self.moved_to(self.span[by > 0])
        return self.moved_to(self.caret + by, selecting)

    def typed(self, text: str, longest: int) -> "Editing":
        """Replace the selection with as much of the text as fits."""
        start, end = self.span
        text = text[: max(longest - len(self.text) + end - start, 0)]
        caret = start + len(text)
        return Editing(self.text[:start] + text + self.text[end:], caret, caret)

    def erased(self, towards: int) -> "Editing":
        selection = self if self.selected else self.moved_to(self.caret + towards, selecting=True)
        return selection.typed("", 0)
