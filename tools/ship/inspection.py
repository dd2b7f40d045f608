"""Checks that need only look at a file."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageChops

from game.ui.kit import theme
from tools.ship import contents, names
from tools.ship.machines import require

Files = Mapping[str, bytes]

NOTICE_COLOUR = theme.mix(theme.CORAL, theme.NIGHT, 0.35)
_FEWEST_COLOURS = 20_000
_LICENSED = (
    *("Python", "The font", "arcade", "pyglet", "pillow", "platformdirs", "pyinstaller", "polib"),
    *("msgspec", "attrs", "typing_extensions", "pymunk", "Chipmunk2D", "png.py", "earcut.py"),
)
_WINDOWED = 2
_PART_OF_WINDOWS = {
    *("advapi32", "bcrypt", "comctl32", "gdi32", "iphlpapi", "kernel32", "ole32", "oleaut32"),
    *("pdh", "powrprof", "propsys", "psapi", "rpcrt4", "shell32", "shlwapi", "user32"),
    *("version", "ws2_32"),
}


def files_in(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def check_size(file: Path, most_mb: int) -> str:
    mb = file.stat().st_size / 1e6
    require(mb <= most_mb, f"{file.name} is {mb:.1f} MB, and the limit is {most_mb} MB")
    return f"{file.name} is {mb:.1f} MB (limit {most_mb})"


def check_assets(bundle: Files, source: Path = names.ROOT / "assets") -> str:
    assets = files_in(source)
    wrong = [
        name for name in assets if bundle.get(f"{names.BUNDLED_ASSETS}/{name}") != assets[name]
    ]
    require(not wrong, f"assets are missing or altered: {', '.join(sorted(wrong))}")
    return f"all {len(assets)} assets are there, byte for byte"


def check_own_licence(bundle: Files, folder: str = "") -> str:
    ours = (names.ROOT / names.OWN_LICENCE).read_bytes()
    require(bundle.get(folder + names.OWN_LICENCE) == ours, "the game's own licence is not there")
    return "the game's own licence is there"


def check_licences(bundle: Files) -> str:
    lines = bundle.get(names.LICENCES, b"").decode().splitlines()
    lacking = [name for name in _LICENSED if not any(x.startswith(f"- {name}") for x in lines)]
    require(not lacking, f"{names.LICENCES} lacks {', '.join(lacking)}")
    return "the licences are there"


def check_screenshot(file: Path) -> None:
    require(file.is_file(), f"there is no screenshot at {file}")
    with Image.open(file) as picture:
        colours = picture.convert("RGB").getcolors(picture.width * picture.height) or []
    require(len(colours) >= _FEWEST_COLOURS, f"{file} is nearly blank: {len(colours)} colours")
    require(not shows_a_notice(file), f"{file} shows a notice of trouble")


def shows_a_notice(file: Path) -> bool:
    """Whether the red plate that tells of a missing asset lies across the top of the window."""
    with Image.open(file) as picture:
        top = picture.convert("RGB").crop((0, 0, picture.width, picture.height // 5))
    row = bytes(NOTICE_COLOUR) * (top.width // 10)
    return row in top.tobytes()


def titles_differ(one: Path, other: Path) -> bool:
    """Whether two screenshots differ at the top left, where nothing moves."""
    with Image.open(one) as first, Image.open(other) as second:
        title = (0, 0, first.width // 4, first.height // 12)
        return ImageChops.difference(first.crop(title), second.crop(title)).getbbox() is not None


def check_libraries(bundle: Files) -> str:
    """Running the exe cannot show this: Wine, like a developer's PC, has libraries to lend."""
    import pefile

    libraries = [name for name in bundle if name.lower().endswith((".dll", ".pyd"))]
    at_hand = _PART_OF_WINDOWS | {Path(name).stem.lower() for name in libraries}
    for name in libraries:
        with pefile.PE(data=bundle[name], fast_load=True) as image:
            image.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
            for entry in getattr(image, "DIRECTORY_ENTRY_IMPORT", ()):
                needed = Path(entry.dll.decode()).stem.lower()
                found = needed in at_hand or needed.startswith("api-ms-win-")
                require(found, f"{name} needs {needed}.dll, which is not in the bundle")
    return f"its {len(libraries)} libraries need only each other and Windows"


def check_resources(exe: Path) -> str:
    import pefile

    with pefile.PE(data=exe.read_bytes()) as image:
        require(image.OPTIONAL_HEADER.Subsystem == _WINDOWED, "the exe would open a console")
        packed = any(section.Name.startswith(b"UPX") for section in image.sections)
        require(not packed, "the exe is packed with UPX")
        strings = {
            name.decode(): value.decode()
            for block in getattr(image, "FileInfo", [[]])[0]
            for table in getattr(block, "StringTable", ())
            for name, value in table.entries.items()
        }
        require(strings == contents.version_strings(), f"the version resource is {strings}")
        icons = [
            image.get_data(version.data.struct.OffsetToData, version.data.struct.Size)
            for kind in image.DIRECTORY_ENTRY_RESOURCE.entries
            if kind.id == pefile.RESOURCE_TYPE["RT_ICON"]
            for icon in kind.directory.entries
            for version in icon.directory.entries
        ]
    ours = names.ICON.read_bytes()
    require(icons and all(icon in ours for icon in icons), "the exe does not have the game's icon")
    return f"it is windowed, with its version and its icon in {len(icons)} sizes, and no UPX"
