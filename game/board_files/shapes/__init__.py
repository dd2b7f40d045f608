"""The shapes that a board file comes in. Each finds its table, or None in a file of another."""
