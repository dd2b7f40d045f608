"""Other people's solvers: loading them, running them in a thread, and checking their answers."""
