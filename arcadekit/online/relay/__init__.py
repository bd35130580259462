"""The server that players meet at. It keeps rooms and their pads, and knows no game."""
