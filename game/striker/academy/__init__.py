"""What the academy needs in order to teach Striker II."""
