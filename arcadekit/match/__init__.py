"""A run with a source of pads in each seat, and its recording."""
