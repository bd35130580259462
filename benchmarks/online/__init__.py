"""Online play, on this computer's loopback only."""
