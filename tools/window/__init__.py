"""Driving the real window from a script: for the tests, the pictures and the measurements."""
