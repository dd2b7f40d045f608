"""The solver that searches to the end of the game. Start reading at `solver.py`."""
