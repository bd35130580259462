"""The images and sounds that ship with arcadekit, a folder for each game and one in common."""
