"""What a cabinet runs on."""
