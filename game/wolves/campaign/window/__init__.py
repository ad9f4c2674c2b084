"""The screens of a Gamma Wolves campaign."""

from game.wolves.campaign.window.front import open_campaigns

__all__ = ["open_campaigns"]
