"""Gamma Wolves campaigns. A campaign is a game of its own, in which each battle is one question: how did it go?"""
