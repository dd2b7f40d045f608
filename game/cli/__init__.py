"""The `lianliankan` command."""

from collections.abc import Sequence

from game.cli.output import CommandError, OutputClosedError, report_failure
from game.cli.parser import parse
from game.engine import InputError
from game.storage.crash import log_crash

__all__ = ["main"]

_DONE, _FAILED, _BAD_INPUT, _INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and give its exit status. No error gets past this."""
    try:
        args = parse(argv)
        args.run(args)
    except SystemExit as done:  # How argparse ends --help and --version.
        return done.code if isinstance(done.code, int) else _FAILED
    except OutputClosedError:
        return _DONE
    except InputError as error:
        return _fail(str(error), _BAD_INPUT)
    except CommandError as error:
        return _fail(str(error), _FAILED)
    except KeyboardInterrupt:
        return _fail("interrupted", _INTERRUPTED)
    except Exception as error:
        return _fail(_crash_message(error), _FAILED)
    return _DONE


def _fail(message: str, status: int) -> int:
    report_failure(message)
    return status


def _crash_message(error: Exception) -> str:
    log = log_crash(error)
    where = f"The details are in {log}" if log else "The details could not be saved."
    return f"something went wrong ({type(error).__name__}: {error})\n{where}"
