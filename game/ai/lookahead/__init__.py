"""The solver that searches to the end of the game. Read `solver.py`, then `pairing.py`."""
