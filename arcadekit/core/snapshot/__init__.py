"""Saves all that a run holds, and puts it back into the same objects."""
