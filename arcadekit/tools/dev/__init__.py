"""`arcadekit dev`: playing a game while it is being written."""
