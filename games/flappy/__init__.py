"""Flappy: one button, one small aviator and no end of pipes."""
