"""Play the game, or test it, from a fresh clone. All that this needs is Python.

python3 run.py [arguments of the game]
python3 run.py test [arguments of pytest]
python3 run.py exe                        build the game as one program, in dist/
python3 run.py setup [exe | art | dev]    only make .venv, with the packages for that work
"""

# No newer syntax than Python 3.6 knows, so that an old Python gets as far as saying it is old.
import hashlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Written after an install has finished: the project's fingerprint, then the extras installed.
RECEIPT = VENV / "installed.txt"
OLDEST_PYTHON = (3, 11)
# Arcade 3.3 pins a Pymunk that any later Python could only compile, and few players have a
# compiler. The game uses no physics, so there Arcade's needs are met without its pins.
NEWEST_PYTHON_OF_ARCADE = (3, 13)
NEEDED_BY_ARCADE = ["pymunk<8", "pytiled-parser~=2.2.9"]
ON_EVERY_CORE = ["--numprocesses=auto", "--maxprocesses=6", "--dist=worksteal"]
INTERRUPTED = 130
PROGRAM = ROOT / "dist" / ("Lianliankan.exe" if os.name == "nt" else "Lianliankan")
# With no network pip also finds no package, so the network's signs are looked for first.
ADVICE_ON_PIP = (
    (
        r"Retrying|Connection\w*Error|ProxyError|SSLError|timed out|HTTP error",
        "the packages could not be fetched. Check the network (and pip's proxy or mirror, "
        "if you use one), then run this command again.",
    ),
    (
        r"No matching distribution|ResolutionImpossible|Failed (building|to build)"
        r"|subprocess-exited-with-error",
        "a package named above has no ready-made build for this Python. "
        "Delete .venv, and run this command with a 64-bit Python 3.11 to 3.15.",
    ),
)


class SetupError(Exception):
    """The environment could not be made ready. The message says what to do."""


def main(arguments: "list[str]") -> int:
    testing = arguments[:1] == ["test"]
    try:
        if arguments[:1] == ["setup"]:
            prepare(arguments[1:])
            return 0
        if arguments[:1] == ["exe"]:
            build_program(arguments[1:])
            return 0
        prepare(["test"] if testing else [])
        if testing:
            return hand_over(["-m", "pytest", *(arguments[1:] or ON_EVERY_CORE)], ROOT)
        # -P keeps a folder called `game`, where the player happens to be, from being run instead.
        return hand_over(["-P", "-m", "game", *arguments], Path.cwd())
    except (SetupError, OSError) as error:
        tell(f"run.py: {error}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def build_program(arguments: "list[str]") -> None:
    if arguments:
        raise SetupError("exe takes no arguments. docs/building.md has the other builds.")
    prepare(["exe"])
    tell("Building the game. This takes a few minutes ...")
    run_step(
        [str(PYTHON), "-m", "PyInstaller", "--noconfirm", "build.spec"],
        "the build failed, for the reason above. If the game is running from dist, close it.",
    )
    tell("Done. Copy this one file to any computer of the same kind:")
    encoding = sys.stdout.encoding
    print(str(PROGRAM).encode(encoding, "backslashreplace").decode(encoding))


def prepare(extras: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(
            "the game needs Python {}.{} or later, and this is {}.{}. ".format(
                *OLDEST_PYTHON, *sys.version_info[:2]
            )
            + "Install a newer one, and run this command with it."
        )
    # An environment holds its own path, so one that was moved or copied is out of date.
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    installed = RECEIPT.read_text().split() if RECEIPT.exists() else []
    if PYTHON.exists() and {wanted, *extras} <= set(installed):
        return
    RECEIPT.unlink(missing_ok=True)
    if not environment_works():
        make_environment()
    install(extras)
    make_importable()
    RECEIPT.write_text(" ".join([wanted, *extras]))


def environment_works() -> bool:
    probe = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    tell(f"Making a virtual environment in {VENV} ...")
    try:
        import ensurepip  # noqa: F401  Debian and Ubuntu ship it apart from Python.
        import venv  # noqa: F401
    except ImportError:
        raise SetupError(
            "this Python has no venv module. On Debian or Ubuntu: sudo apt install python3-venv"
        ) from None
    run_step(
        [sys.executable, "-m", "venv", "--clear", str(VENV)],
        "the virtual environment could not be made. Can this folder be written to?",
    )


def install(extras: "list[str]") -> None:
    tell("Installing what the game needs. This is done once, and may take a minute ...")
    wanted = requirements(extras)
    if sys.version_info[:2] <= NEWEST_PYTHON_OF_ARCADE:
        pip_install(wanted)
        return
    arcade = next(requirement for requirement in wanted if requirement.startswith("arcade"))
    wanted.remove(arcade)
    pip_install([*wanted, *NEEDED_BY_ARCADE])
    pip_install(["--no-deps", arcade])


def make_importable() -> None:
    """Let the environment's Python `import game` from any folder.

    An editable install would write this folder's path in UTF-8, and Python 3.11 reads it back in
    the locale's encoding. Under a Chinese folder or user name, that Python then never starts. So
    the path is written as a line of code, in ASCII.
    """
    packages = next(VENV.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"))
    (packages / "lianliankan.pth").write_text(f"import sys; sys.path.append({str(ROOT)!a})\n")


def requirements(extras: "list[str]") -> "list[str]":
    """What the game needs, but never the game itself."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted: list[str] = project["dependencies"]
    for extra in extras:
        if extra not in project["optional-dependencies"]:
            raise SetupError("setup takes any of: " + ", ".join(project["optional-dependencies"]))
        for requirement in project["optional-dependencies"][extra]:
            name, _, its_extras = requirement.rstrip("]").partition("[")
            is_ours = name == project["name"]
            wanted += requirements(its_extras.split(",")) if is_ours else [requirement]
    return list(dict.fromkeys(wanted))


def pip_install(arguments: "list[str]") -> None:
    run_step(
        [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-q", *arguments],
        "the install failed, for the reason above.",
        ADVICE_ON_PIP,
    )


def run_step(
    command: "list[str]", advice: str, advice_by_sign: "tuple[tuple[str, str], ...]" = ()
) -> None:
    """Run a step of the set-up. What it prints is shown only if it fails."""
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    )
    if done.returncode:
        tell(done.stdout.rstrip())
        fitting = (words for sign, words in advice_by_sign if re.search(sign, done.stdout))
        raise SetupError(next(fitting, advice))


def hand_over(arguments: "list[str]", folder: Path) -> int:
    """Leave the rest, Ctrl-C and the exit status included, to the environment's Python."""
    command = [str(PYTHON), *arguments]
    os.chdir(folder)
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches both, and this one only waits.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
