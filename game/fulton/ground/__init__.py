"""Fulton Galactic's personal combat: its words, its players and its window."""
