"""`arcadekit check`: a search for faults, with the game running in other processes."""
