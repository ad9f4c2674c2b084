"""Designing a suit of powered armour: the Design Book's first two chapters."""
