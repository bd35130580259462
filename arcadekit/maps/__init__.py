"""Levels: text grids, Tiled's maps, and moving through them."""
