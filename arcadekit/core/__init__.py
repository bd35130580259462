"""What rules touch. Deterministic, windowless, and built on the standard library alone."""
