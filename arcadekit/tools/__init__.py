"""What makers run."""
