"""The presenter, stage and panel from which a system starts if only its events mark its state."""
