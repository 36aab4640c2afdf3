"""Draws a world from above, with Matplotlib."""

import numpy as np

try:
    from matplotlib import pyplot
    from matplotlib.axes import Axes
    from matplotlib.collections import LineCollection, PatchCollection
    from matplotlib.patches import Circle
except ImportError as error:
    raise ImportError("plot() needs Matplotlib: pip install 'libemerge[plot]'") from error

from .arrays import Floats, Records
from .body import NO_TEAM
from .enums import ShapeKind
from .records import BodyDesc, LevelDesc

# The library's colours are made for a dark ground.
GROUND, LOW_WALL, HIGH_WALL = (0.09, 0.1, 0.13), (0.22, 0.25, 0.3), (0.45, 0.48, 0.55)


def _draw_level(ax: Axes, level: LevelDesc, heights: Floats) -> None:
    if heights.size:
        x, y, _ = level.origin
        extent = x, x + level.columns * level.cell_size, y, y + level.rows * level.cell_size
        picture = np.array([GROUND, LOW_WALL, HIGH_WALL])[(heights > 0) * 1 + (heights >= 1.8)]
        ax.imshow(picture, origin="lower", extent=extent, interpolation="nearest")


def _draw_bodies(ax: Axes, bodies: list[BodyDesc]) -> None:
    discs = [Circle(body.position[:2], body.radius) for body in bodies]
    colors = ["gray" if body.team == NO_TEAM else f"C{body.team % 10}" for body in bodies]
    ax.add_collection(PatchCollection(discs, facecolors=colors, linewidths=0, zorder=2))


def _colors(shapes: Records) -> Floats:
    channels = shapes["color"].astype(">u4").view(np.uint8).reshape(-1, 4)
    return channels.astype(np.float32) / np.float32(255)


def _arrowheads(arrows: Records) -> Floats:
    tip = arrows["to"][:, :2]
    back = arrows["from_"][:, :2] - tip
    back *= np.minimum(0.3, 0.4 / np.maximum(np.linalg.norm(back, axis=1, keepdims=True), 1e-6))
    side = back[:, ::-1] * (0.5, -0.5)
    return np.stack([tip + back + side, tip, tip + back - side], axis=1)


def _draw_shapes(ax: Axes, shapes: Records) -> None:
    circles = shapes[shapes["kind"] == ShapeKind.CIRCLE]
    arrows = shapes[shapes["kind"] == ShapeKind.ARROW]
    lines = shapes[np.isin(shapes["kind"], [ShapeKind.LINE, ShapeKind.ARROW])]
    segments = np.stack([lines["from_"][:, :2], lines["to"][:, :2]], axis=1)
    for strokes, source in ((segments, lines), (_arrowheads(arrows), arrows)):
        ax.add_collection(LineCollection(list(strokes), colors=_colors(source), linewidths=0.8))
    rings = [Circle(circle["from_"][:2], circle["radius"]) for circle in circles]
    style = {"facecolors": "none", "edgecolors": _colors(circles), "linewidths": 0.8}
    ax.add_collection(PatchCollection(rings, match_original=False, zorder=3, **style))


def plot(
    level: LevelDesc, heights: Floats, bodies: list[BodyDesc], shapes: Records, ax: Axes | None
) -> Axes:
    ax = ax or pyplot.subplots(layout="constrained")[1]
    _draw_bodies(ax, bodies)
    _draw_shapes(ax, shapes)
    ax.autoscale_view()
    _draw_level(ax, level, heights)
    ax.set(aspect="equal", facecolor=GROUND, xlabel="x (m)", ylabel="y (m)")
    return ax
