"""Measure the solvers, the matcher and the dealer on seeded boards: `python -m tools.benchmark`."""
