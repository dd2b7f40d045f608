"""Scripts that make the assets, build the game and measure it."""
