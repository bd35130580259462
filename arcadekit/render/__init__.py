"""Turns views and menus into a drawing that is plain data."""
