"""A small game of guards and an intruder. `play` is also a function to sweep."""

from .game import Game, play

__all__ = ["Game", "play"]
