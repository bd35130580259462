"""Rally: four cars that slide round a forest track, on a split screen. Start at rules.py."""
