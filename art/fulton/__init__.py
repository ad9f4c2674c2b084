"""The art of Fulton Galactic: `ground` for personal combat, and `space` for ships."""
