"""Warclock, for other programs. Only the names here are promised; `python -m warclock` runs the command line."""

from game.cli import main
from game.offered.games import Question, Result, play
from game.offered.problems import Problem
from game.offered.tables import Sight, Table, load_table

__all__ = ["Problem", "Question", "Result", "Sight", "Table", "load_table", "main", "play"]

if __name__ == "__main__":
    main()
