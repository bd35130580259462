"""Keys, gamepads and pointers on their way to screens and pads."""
