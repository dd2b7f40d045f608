"""From a screenshot of another game to its solution."""
