"""Crates: a puzzle with a map of levels, undo, fewest moves and an editor. Start at rules.py."""
