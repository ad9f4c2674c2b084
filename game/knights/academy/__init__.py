"""What the academy needs in order to teach Gamma Knights."""
