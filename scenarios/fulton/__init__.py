"""The files of Fulton Galactic."""
