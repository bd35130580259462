"""This checkout beside release 1.1.0, on the page and on the desktop."""
