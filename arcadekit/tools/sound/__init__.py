"""A synthesiser, and the sound effects made with it."""
