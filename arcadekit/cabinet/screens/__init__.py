"""The screens of the cabinet, one to a file."""
