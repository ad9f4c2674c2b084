"""Striker II in the window."""
