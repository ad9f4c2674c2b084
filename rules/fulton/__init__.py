"""Fulton Galactic: personal combat in metres, and ships on vectors."""
