"""Soldiers and their mounts, seen from above. A person is about 1 across the shoulders, and faces along y."""

from art.people.person import SKINS, Outfit, add_person, add_rider

__all__ = ["SKINS", "Outfit", "add_person", "add_rider"]
