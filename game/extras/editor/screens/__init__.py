"""My levels, and the editor."""
