"""The guests' page. Its sources are in `static/`, and `files.py` makes what a room serves."""
