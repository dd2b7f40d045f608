"""The player's own faces for tiles: photos and word lists."""
