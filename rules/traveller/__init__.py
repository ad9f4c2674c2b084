"""The weapons and armour of Striker II, which other systems of the same setting use too."""
