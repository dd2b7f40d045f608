"""The solvers that look no further than the next move."""
