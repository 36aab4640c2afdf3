"""Writes the 3D and the 2D script of each template in bindings/godot/spatial.

A template is the 3D script. A line that ends in `# 3D` is left out of the 2D one, and a line that
starts with `# 2D: ` is code there. `# settings: STRUCT [PREFIX] [-FIELD ...]` becomes a property
for each plain field of a struct, and a constant that lists them.
"""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from godot_units import kind_of
from model import Api, Kind, Role, Struct, Variable

PIXELS_PER_METRE = 32
RED_OF_3D, BLUE_OF_2D = "#fc7f7f", "#8da5f3"
VERTICAL = ("height", "vertical_field_of_view", "vertical_range")
SHADOWING = ("range",)
DEFAULT = re.compile(r" ?(?:Unfair, so d|D)efault:? (all|[\d.]*\d)[^.]*\.")
PRELOAD = re.compile(r"const \w+ := preload")
SECONDS = re.compile(r"_(age|cooldown|delay|interval|life|period|span|time)$|^(grace|patience)$")
SETTINGS = re.compile(r"^# settings: (\w+)(?: (\w+))?((?: -\w+)*)$")


def _is_setting(field: Variable) -> bool:
    is_plain = field.kind in (Kind.REAL, Kind.BOOL) or field.type == "uint32_t"
    is_tags = field.name.endswith("tags")
    return field.role is Role.VALUE and field.kind is not Kind.ENUM and (is_plain or is_tags)


def _doc(field: Variable, kind: str, is_2d: bool) -> str:
    """Rewords a header's comment for a property, whose default the editor shows by itself."""
    text = DEFAULT.sub(" It is unfair." * ("Unfair" in field.doc), field.doc)
    text = text.replace("Radians", "Degrees").replace("up to pi", "up to 180")
    if kind == "BOOL":
        text = re.sub(r"\b0\b", "false", re.sub(r"[Nn]ot 0", "true", text))
        text = text[0].upper() + text[1:]
    elif field.name.endswith("tags"):
        text = re.sub(r"; (0 for none|with 0 none does)", "", text)
        text = text.replace("64 bits whose meaning the game gives", "What trees find it by")
        text += " With none, all." if "0: all" in field.doc else ""
        text += ' "*" stands for all.' if ": all" in field.doc and "0:" not in field.doc else ""
    elif kind == "LENGTH" and is_2d:
        text = re.sub(r", up to [\d,]+ metres", ", in metres", text)
        text = re.sub(r",? (up to|[\d.]+ to) [\d,]*\d", "", text)
    text = re.sub(r"EMERGE_(\w+)", r"[constant EmergeServer.\1]", text)
    text = re.sub(r"emerge_(\w+)\(\)", r"[method EmergeServer.\1]", text)
    return re.sub(r"`(.*?)`", r"[code]\1[/code]", text.replace("emerge_budget", "The world"))


def _declaration(field: Variable, kind: str, is_2d: bool) -> tuple[str, str]:
    """Gives the annotation, and the type with its default."""
    found = DEFAULT.search(field.doc)
    if not found:
        raise SystemExit(f"{field.name}: its comment gives no default that Godot can show")
    default = found[1]
    if field.name.endswith("tags"):
        # Godot would save an empty list in every scene, if its default were written as [].
        return "@export", "PackedStringArray" + ' = ["*"]' * (default == "all")
    if kind == "BOOL":
        return "@export", f"bool = {str(default != '0').lower()}"
    if kind == "INTEGER":
        return '@export_range(0, 64, 1, "or_greater")', f"int = {default}"
    if kind == "ANGLE":
        most = 360 if field.name == "field_of_view" else 180
        return f'@export_range(1, {most}, 1, "degrees")', f"float = {float(default)}"
    scale = PIXELS_PER_METRE if kind == "LENGTH" and is_2d else 1
    unit = ("px" if is_2d else "m") + "/s" * field.name.endswith("speed")
    suffix = f', "suffix:{unit}"' if kind == "LENGTH" else ""
    suffix = ', "suffix:s"' if SECONDS.search(field.name) else suffix
    hint = f'@export_range(0, {10 * scale}, 0.01, "or_greater", "hide_control"{suffix})'
    return hint, f"float = {float(default) * scale}"


def _property(field: Variable, name: str, is_2d: bool) -> Iterator[str]:
    kind = kind_of(field, "")
    annotation, typed = _declaration(field, kind, is_2d)
    yield from ("## " + line for line in textwrap.wrap(_doc(field, kind, is_2d), 96))
    if name in SHADOWING:
        yield '@warning_ignore("shadowed_global_identifier")'
    yield f"{annotation} var {name}: {typed}:"
    yield f"\tset(value):\n\t\t{name} = value\n\t\t_changed()"
    if field.name.endswith("tags"):
        yield f"\tget:\n\t\treturn _lent({name})"


def _settings(struct: Struct, prefix: str, without: list[str], is_2d: bool) -> Iterator[str]:
    left_out = [*without, *(VERTICAL if is_2d else ())]
    fields = [field for field in struct.fields if _is_setting(field) and field.name not in left_out]
    names = ", ".join(f'"{field.name}"' for field in fields)
    yield f"const _{struct.name.removeprefix('emerge_').upper()}: PackedStringArray = [{names}]"
    for field in fields:
        yield from _property(field, prefix + field.name, is_2d)


def _lines(template: str, api: Api, is_2d: bool) -> Iterator[str]:
    structs = {struct.name: struct for struct in api.structs}
    for line in template.splitlines():
        if found := SETTINGS.match(line):
            without = found[3].replace("-", "").split()
            yield from _settings(structs["emerge_" + found[1]], found[2] or "", without, is_2d)
        elif PRELOAD.match(line) and "class_name " in template:
            # Godot's help lists every constant.
            yield from ("## For the add-on's own use.", line)
        elif line.lstrip().startswith("# 2D: "):
            yield from [line.replace("# 2D: ", "", 1)] if is_2d else []
        elif not (is_2d and line.endswith("# 3D")):
            yield line.removesuffix("# 3D").rstrip()


def _in_2d(text: str) -> str:
    words = {"3D": "2D", "3d": "2d", "Vector3": "Vector2", "AABB": "Rect2", "suffix:m": "suffix:px"}
    for word, other in words.items():
        text = text.replace(word, other)
    return re.sub(r"\bMetres\b", "Pixels", re.sub(r"\bmetres\b", "pixels", text))


def files(api: Api, templates: Path) -> dict[str, str]:
    scripts = {}
    for path in sorted(templates.glob("*.gd")):
        template = path.read_text("utf-8")
        scripts[f"3d/{path.name}"] = "\n".join(_lines(template, api, False)) + "\n"
        scripts[f"2d/{path.name}"] = _in_2d("\n".join(_lines(template, api, True)) + "\n")
    for path in sorted(templates.glob("icons/*.svg")):
        icon = path.read_text("utf-8")
        scripts[f"3d/icons/{path.name}"] = icon
        scripts[f"2d/icons/{path.name}"] = icon.replace(RED_OF_3D, BLUE_OF_2D)
    return scripts
