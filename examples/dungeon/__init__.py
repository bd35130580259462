"""Dungeon: rooms, doors, a lantern, talk, a bag, a save point and a boss. Start at rules.py."""
