"""Other people's solvers: loading them, and checking their answers."""
