"""The files of Striker II: forces and scenarios."""
