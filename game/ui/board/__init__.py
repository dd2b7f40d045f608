"""A board on screen, and the effects that play over it."""
