"""Gamma Knights in the window."""
