"""What `warclock.py` offers to other programs. It deals only in plain data, so that all else is free to change."""
