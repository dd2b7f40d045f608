"""The second generator, for boards with special tiles. What it deals may never change.

Crates and stacks are laid first, as they change the number of tiles. The board is then played
out as in the first generator, and the other marks are added where the winning line allows them.
"""
