"""What PyInstaller is given."""
