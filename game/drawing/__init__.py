"""Pictures of boards, paths and searches. They are made with Pillow, and need no window."""
