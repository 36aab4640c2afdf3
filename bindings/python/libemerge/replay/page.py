"""Packs a recording and the files of web/ into one page."""

import base64
import gzip
import hashlib
import html
import json
import os
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from .reader import Recording, RecordingError, Track, read

# The scripts are joined into one module, in this order.
SCRIPTS = ["dom", "recording", "words", "map", "timeline", "events", "tree", "why", "mind", "main"]


def _source(name: str) -> str:
    return (files(__package__) / "web" / name).read_text("utf-8")


def _key(handle: int) -> str | None:
    return hex(handle) if handle else None


def _tracks(tracks: dict[int, Track]) -> list[Any]:
    return [[_key(handle), track.frames, track.values] for handle, track in tracks.items()]


def _pack(recording: Recording) -> str:
    """Encodes the recording as Base64, in which no name can pass for markup."""
    data = {
        "complete": recording.complete,
        "frames": recording.frames,
        "names": [[_key(handle), name] for handle, name in recording.names.items()],
        "facts": [[topic, _tracks(tracks)] for topic, tracks in recording.facts.items()],
        "events": [
            event._asdict() | {"agent": _key(event.agent), "other": _key(event.other)}
            for event in recording.events
        ],
    }
    text = json.dumps(data, separators=(",", ":"), allow_nan=False)
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


def render(recording: Recording, title: str = "Replay") -> str:
    """The inspector's page, which loads nothing from anywhere."""
    if not recording.frames:
        raise RecordingError(f"{title}: no tick was recorded")
    script = "\n".join(_source(f"{name}.js") for name in SCRIPTS)
    return Template(_source("page.html")).substitute(
        title=html.escape(title),
        style=_source("style.css"),
        data=_pack(recording),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def write_page(
    recording: str | os.PathLike[str], page: str | os.PathLike[str] | None = None
) -> Path:
    """Writes the page of a recording's file, by default beside it, and returns its path."""
    source = Path(recording)
    run = read(source)
    target = Path(page) if page else source.with_suffix(".html")
    if target.exists() and target.samefile(source):
        raise RecordingError(
            f"{source}: the page would replace the recording; give it another name"
        )
    target.write_text(render(run, source.name), "utf-8", errors="replace")
    return target
