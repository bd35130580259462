"""What surrounds a game: the window, the devices, the menus and the picker."""
