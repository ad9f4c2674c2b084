"""Fulton Galactic for its players."""
