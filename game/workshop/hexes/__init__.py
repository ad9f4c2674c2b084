"""Painting maps of hexes, for any system that is played on them."""
