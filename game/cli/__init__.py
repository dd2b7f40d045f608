"""The `lianliankan` command."""

import os
import sys
from collections.abc import Sequence

from game import i18n
from game.cli.output import OutputClosedError, can_print, report_failure
from game.cli.parser import parse
from game.cli.patterns import matching_paths
from game.cli.stray_errors import stray_errors_caught
from game.errors import CommandError, InputError
from game.i18n import Phrase

__all__ = ["main"]

_DONE, _FAILED, _BAD_INPUT, _INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and give its exit status. No error gets past this."""
    i18n.choose("")
    if not can_print(i18n.letters()):
        i18n.choose("en")
    try:
        args = parse(_typed_arguments() if argv is None else argv)
        with stray_errors_caught():
            args.run(args)
    except SystemExit as done:  # How argparse ends --help and --version.
        return done.code if isinstance(done.code, int) else _FAILED
    except OutputClosedError:
        return _DONE
    except InputError as error:
        return _fail(_BAD_INPUT, error)
    except CommandError as error:
        return _fail(_FAILED, error)
    except KeyboardInterrupt:
        return _fail(_INTERRUPTED, Phrase("interrupted"))
    # Whatever got past here would raise PyInstaller's own dialog, even in an unattended run.
    except BaseException as error:
        return _fail(_FAILED, _crash_report(error))
    return _DONE


def _typed_arguments() -> list[str]:
    """Windows leaves `*.txt` and `~` to the program, where other shells expand them."""
    if sys.platform != "win32":
        return sys.argv[1:]
    arguments = []
    for word in sys.argv[1:]:
        if word.startswith(("~/", "~\\")):
            word = os.path.expanduser(word)  # noqa: PTH111
        arguments += matching_paths(word) or [word]
    return arguments


def _fail(status: int, message: Phrase) -> int:
    report_failure(message.translated())
    return status


def _crash_report(error: BaseException) -> Phrase:
    from game.storage.crash import log_crash

    cause = f"{type(error).__name__}: {error}"
    if log := log_crash(error):
        return Phrase(
            "something went wrong ({cause})\nThe details are in {log}", cause=cause, log=log
        )
    return Phrase("something went wrong ({cause})\nThe details could not be saved.", cause=cause)
