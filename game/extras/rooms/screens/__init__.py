"""Playing together: a room, two on one computer, and challenges."""
