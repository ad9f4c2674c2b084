"""Space combat (section 2): ships on vectors, on hexes of 60,000 km."""
