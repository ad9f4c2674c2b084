"""Gamma Wolves campaigns: the book that keeps one, its computer crews, its words and its screens."""
