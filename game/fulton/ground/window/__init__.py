"""Personal combat in the window."""
