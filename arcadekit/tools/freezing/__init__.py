"""The files that PyInstaller turns into an executable: its spec, and the program to run."""
