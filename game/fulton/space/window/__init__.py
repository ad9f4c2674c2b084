"""Space combat in the window."""
