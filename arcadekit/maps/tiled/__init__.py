"""Reads the maps of the Tiled editor, with the standard library alone."""
