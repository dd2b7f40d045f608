"""Play solvers through many games: the `simulate` and `ladder` commands."""
