"""Gamma Knights for people: its words, its players and its window."""
