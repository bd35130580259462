"""A recorded run: its header, its tape of pads, and playing it back."""
