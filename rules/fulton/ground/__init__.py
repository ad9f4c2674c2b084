"""Personal combat (section 3), with what sections 1, 4 and 5 allow during a fight."""
