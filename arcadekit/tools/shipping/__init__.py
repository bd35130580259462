"""The parts of a build: what a game names, what is private, licences and the icon."""
