"""Pickles of release 1.0 look for `Hivemind` here."""

from .agent import Hivemind as Hivemind
