"""Arcade's window, sound, gamepads and the data folder."""
