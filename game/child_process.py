"""A process for somebody else's code. It ends with its parent, and so does all that it starts."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any


class ChildProcess:
    """Runs `target(connection, *arguments)`, and throws away whatever that prints."""

    def __init__(self, target: Callable[..., object], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, other_end = context.Pipe()
        self._process = context.Process(target=_run, args=(target, other_end, *arguments))
        self._process.start()
        other_end.close()

    def send(self, message: object) -> None:
        with suppress(OSError):  # If the child has ended, `receive` says so.
            self._connection.send(message)

    def receive(self, seconds: float) -> Any:
        """Raises `TimeoutError`, or `EOFError` if the child has ended."""
        try:
            if self._connection.poll(seconds):
                return self._connection.recv()
        except OSError:
            raise EOFError from None
        raise TimeoutError

    def end(self) -> int:
        """Kill the child and its descendants. Gives its exit status."""
        if self._process.exitcode is None:
            self._process.kill()
        if sys.platform != "win32" and self._process.pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.join()
        self._connection.close()
        return self._process.exitcode or 0


def _run(target: Callable[..., object], *arguments: object) -> None:
    _lead_a_group()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    nowhere = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: PTH123, SIM115
    sys.stdout = sys.stderr = nowhere
    for descriptor in 1, 2:
        os.dup2(nowhere.fileno(), descriptor)
    target(*arguments)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([parent.sentinel])
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


if sys.platform == "win32":
    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _NO_CRASH_DIALOG = 9, 0x2000, 0x400

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are used."""

        _fields_ = (
            ("time_limits", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("process_limit", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("priorities", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    def _lead_a_group() -> None:
        """Only this process has the job's handle, so Windows ends the whole job along with it."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_KILL_ON_CLOSE | _NO_CRASH_DIALOG)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent.

else:

    def _lead_a_group() -> None:
        os.setsid()
