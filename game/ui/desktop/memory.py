"""Giving the memory of large pictures back to the system."""

import ctypes
import sys

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.
_LARGE_BLOCK = 2**20
# A software renderer takes and frees some megabytes for every frame.
_SPARE_HEAP = 16 * 2**20


def free_large_blocks_at_once() -> None:
    """Once glibc has freed one background, it puts the next on its heap, which then never shrinks.

    Naming the size of a large block turns that off, and saves some 30 MB.
    """
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_MMAP_THRESHOLD, _LARGE_BLOCK)
        set_option(_TRIM_THRESHOLD, _SPARE_HEAP)


def return_free_memory() -> None:
    """glibc would keep what another thread has used, such as the 17 MB of the first pictures."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
