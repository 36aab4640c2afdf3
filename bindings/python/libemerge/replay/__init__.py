"""Reads recordings, and turns one into the inspector's page."""

from .page import render, write_page
from .reader import Event, Frame, Recording, RecordingError, Track, read

__all__ = ["Event", "Frame", "Recording", "RecordingError", "Track", "read", "render", "write_page"]
