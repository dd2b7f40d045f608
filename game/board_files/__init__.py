"""Boards and recipes as text: board files and game codes."""
