"""Actors for a scoreboard of your own. Each is given a function, and shows what it returns."""
