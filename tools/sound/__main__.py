"""Write every sound to assets/sounds/: `python -m tools.sound`."""

from pathlib import Path

from tools.sound.audio import RATE, save
from tools.sound.effects import effects
from tools.sound.music import pieces

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, sound in (effects() | pieces()).items():
        save(sound, FOLDER / f"{name}.wav")
        print(f"{name}.wav  {len(sound) / RATE:.2f} s")


if __name__ == "__main__":
    main()
