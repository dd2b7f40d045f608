"""Put cases to a student's code, which runs in a process of its own, against the clock."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

from game import i18n
from game.checker import hosts
from game.checker.cases import Case
from game.checker.conventions import Convention, conventions_for
from game.checker.replies import Cause, Reply
from game.checker.submissions import PythonFunction, Submission
from game.child_process import ChildProcess
from game.errors import InputError
from game.i18n import tr

_BATCH = 250
# In time limits for one answer. A virtual machine's first answer includes its start.
_TO_LOAD, _TO_COMPILE, _FOR_A_FIRST_ANSWER = 3, 20, 3
_TO_START_PYTHON = 2.0


class StartError(Exception):
    """The code crashed or hung before it could be asked anything."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class MatcherProcess:
    """After a crash or a timeout, the next question starts the code afresh."""

    def __init__(self, submission: Submission, seconds: float) -> None:
        self.submission, self.seconds = submission, seconds
        self._start_seconds = seconds
        self.convention = conventions_for(submission)[0]
        self._child: ChildProcess | None = None
        self._is_starting = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def end(self) -> int:
        child, self._child = self._child, None
        return child.end() if child else 0

    def question_text(self, case: Case) -> str:
        """The call, or the line of input."""
        question = self.convention.question(case)
        if isinstance(self.submission, PythonFunction):
            return f"{self.submission.name}{question}"
        return hosts.question_line(question)

    def ask(self, case: Case) -> Reply:
        return self.ask_all([case])[0]

    def ask_all(self, cases: Sequence[Case], convention: Convention | None = None) -> list[Reply]:
        return [reply for batch in self.ask_in_batches(cases, convention) for reply in batch]

    def ask_in_batches(
        self, cases: Sequence[Case], convention: Convention | None = None
    ) -> Iterator[list[Reply]]:
        """The replies end early with a crash or a timeout."""
        convention, at, size = convention or self.convention, 0, 1
        while at < len(cases):
            child, began = self._child or self._start(), time.monotonic()
            batch = cases[at : at + size]
            child.send([convention.question(case) for case in batch])
            replies: list[Reply] = []
            for _ in batch:
                replies.append(self._reply(child, convention))
                if replies[-1].stop:
                    self.end()
                    yield replies
                    return
            # A slow matcher gets small batches, so that its progress can be seen.
            at, size = at + size, min(2 * size, _BATCH) if time.monotonic() - began < 0.2 else 1
            yield replies

    def _start(self) -> ChildProcess:
        code, language = self.submission, i18n.current()
        if isinstance(code, PythonFunction):
            child = ChildProcess(hosts.host_function, language, code.file, code.name)
            seconds = _TO_LOAD * self._start_seconds
        else:
            child = ChildProcess(hosts.host_program, language, code.command, code.compile_command)
            seconds, self._is_starting = _TO_COMPILE * self._start_seconds, True
            self.submission = replace(code, compile_command=())
        self._child = child
        message = self._receive(child, _TO_START_PYTHON + seconds)
        if message is None:
            return child
        self.end()
        if isinstance(message, Reply):
            raise StartError(message)
        raise InputError("{reason}", reason=message[1])

    def _reply(self, child: ChildProcess, convention: Convention) -> Reply:
        seconds = self.seconds * (_FOR_A_FIRST_ANSWER if self._is_starting else 1)
        self._is_starting = False
        message = self._receive(child, seconds)
        if isinstance(message, Reply):
            return message
        _, says_yes, path, text, changed_grid = message
        if path and convention != self.convention:
            path = tuple(map(convention.ours, path))
        return Reply(says_yes, path, text, changed_grid=changed_grid)

    def _receive(self, child: ChildProcess, seconds: float) -> Any:
        """A message, or else a `Reply` that says why there was none."""
        printed = ""
        try:
            message = child.receive(seconds)
            if message and message[0] == hosts.PRINTED:
                printed = tr("It printed: {line}", line=message[1])
                message = child.receive(seconds)
        except TimeoutError:
            return Reply(text=printed, stop=Cause.TIMEOUT)
        except EOFError:
            return Reply(text=hosts.status_text(self.end()), stop=Cause.CRASH)
        if message and message[0] == hosts.CRASH:
            return Reply(text=message[1], stop=Cause.CRASH)
        return message
