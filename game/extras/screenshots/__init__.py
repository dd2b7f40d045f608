"""A picture in, a board out.

`vision` is the only code that needs NumPy, and `reader` imports it only to read a picture.
"""
