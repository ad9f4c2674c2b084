"""Striker II. Points are in table inches, as everywhere; every length, height and range is in ground metres."""
