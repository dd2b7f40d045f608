"""The game's pictures, drawn as SVG and rendered into assets/ by `python -m tools.art`."""
