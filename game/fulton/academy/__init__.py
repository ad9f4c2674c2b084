"""What the academy needs in order to teach both games of Fulton Galactic."""
