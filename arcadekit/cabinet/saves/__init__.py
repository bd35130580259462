"""What the cabinet remembers, kept as records in the platform's storage."""
