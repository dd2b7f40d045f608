"""How large the window starts, and which monitor it is on."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

SMALLEST_SIZE = 640, 400


class Monitor(Protocol):
    x: int
    y: int
    width: int
    height: int


M = TypeVar("M", bound=Monitor)


def first_size(screen: tuple[int, int], last: tuple[int, int] = (0, 0)) -> tuple[int, int]:
    """As it was last time, or most of the screen, with room for a title bar and a task bar."""
    if min(last) > 0:
        width, height = min(last[0], screen[0]), min(last[1], int(screen[1] * 0.9))
        return max(width, SMALLEST_SIZE[0]), max(height, SMALLEST_SIZE[1])
    width, height = int(screen[0] * 0.96), int(screen[1] * 0.87)
    return min(width, height * 16 // 9), min(height, int(width / 1.6))


def centred(size: tuple[int, int], monitor: Monitor) -> tuple[int, int]:
    """Arcade centres on the first monitor listed, which need not be the one it was sized for."""
    return monitor.x + (monitor.width - size[0]) // 2, monitor.y + (monitor.height - size[1]) // 2


def monitor_under(corner: tuple[int, int], size: tuple[int, int], monitors: Sequence[M]) -> M:
    """The one that shows most of a window."""

    def overlap(monitor: M) -> int:
        across = min(corner[0] + size[0], monitor.x + monitor.width) - max(corner[0], monitor.x)
        down = min(corner[1] + size[1], monitor.y + monitor.height) - max(corner[1], monitor.y)
        return max(across, 0) * max(down, 0)

    return max(monitors, key=overlap)
