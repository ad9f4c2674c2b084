"""Striker II for people: its words, its log and its players."""
