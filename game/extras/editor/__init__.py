"""The player's own levels: what one is, and how it is painted and dealt."""
