"""Writes what is generated of the Godot add-on. Its build runs this, so none of it is committed."""

import argparse
import shutil
from pathlib import Path

import godot_nodes
import godot_server
from api import ROOT, read_api

HOME = ROOT / "bindings/godot"


def _write(folder: Path, files: dict[str, str]) -> None:
    """Leaves a file alone if it is fresh, so that nothing is rebuilt for it."""
    for name, text in files.items():
        path = folder / name
        if not path.exists() or path.read_text("utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")


def _list_runtime(addon: Path) -> str:
    """Returns a resource that depends on all of the add-on that a game needs."""
    scripts = sorted(path for part in ("core", "2d", "3d") for path in addon.glob(f"{part}/*.gd"))
    lines = [
        f'[ext_resource type="{"Script" if path.suffix == ".gd" else "GDExtension"}" '
        f'path="res://addons/emerge/{path.relative_to(addon).as_posix()}" id="{number}"]'
        for number, path in enumerate([addon / "emerge.gdextension", *scripts], 1)
    ]
    return "\n".join(['[gd_resource type="Resource" format=3]', "", *lines, "", "[resource]", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine_api", type=Path, help="the extension_api.json that Godot dumps")
    parser.add_argument("tables", type=Path, help="the folder for the C tables")
    parser.add_argument("addon", type=Path, help="the folder for the add-on's scripts")
    given, api = parser.parse_args(), read_api()
    _write(given.tables, godot_server.files(api, HOME / "src", given.engine_api))
    for folder in (each for each in given.addon.glob("*/") if each.name != "bin"):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HOME / "addon", given.addon, dirs_exist_ok=True)
    _write(given.addon, godot_nodes.files(api, HOME / "spatial"))
    _write(given.addon, {"core/runtime.tres": _list_runtime(given.addon)})


if __name__ == "__main__":
    main()
