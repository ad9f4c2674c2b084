"""Gamma Knights: powered armour on hexes of 25 metres."""
