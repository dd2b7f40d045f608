"""A player's files: the save, the settings and the records."""
