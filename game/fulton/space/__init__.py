"""Space combat: its words, its players and its screen."""
