"""Tables that have a ground scale and no hexes."""
