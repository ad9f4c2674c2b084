"""The files of Gamma Knights."""
