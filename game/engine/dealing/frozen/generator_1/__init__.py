"""The first generator. Players hold its game codes, so what it deals may never change.

It takes from the rest of the engine only what the rules themselves fix: whether two cells are
joined, and where tiles slide. Every order, limit and random choice is its own. Other code may
call it, but a better dealer has to stand beside it as a new generator.
"""
