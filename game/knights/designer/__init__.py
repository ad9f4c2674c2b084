"""The suit designer."""
