"""Snake: eat, grow, and keep clear of the walls and of yourself."""
