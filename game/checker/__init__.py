"""Tests a student's own answer to "can these two tiles be joined?", in any language."""
