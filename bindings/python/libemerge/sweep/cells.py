"""Values to and from the text of a cell."""

import math
import re
import unicodedata
from decimal import Decimal

Value = int | float | str | None

# A number has no leading zero, so that a hash such as 00123 stays text.
_INTEGER = re.compile(r"[+-]?(0|[1-9][0-9]*)")
_REAL = re.compile(r"[+-]?((0|[1-9][0-9]*)(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,2})?")


def to_cell(value: object) -> str:
    """On one line, so that a row that was cut off is a line with no end."""
    return "" if value is None else " ".join(str(value).split())


def from_cell(cell: str) -> Value:
    if _INTEGER.fullmatch(cell):
        return int(cell)
    return float(cell) if _REAL.fullmatch(cell) else cell or None


def identity(cell: str) -> Decimal | str:
    """Equal for the ways in which a spreadsheet may save one value, such as 0.5 and 0.50."""
    if _REAL.fullmatch(cell):
        return Decimal(cell)
    return cell.lower() if cell.lower() in ("true", "false") else unicodedata.normalize("NFC", cell)


def to_number(value: Value) -> float | None:
    """None for a gap. Raises ValueError for words, but for true and false."""
    if value is None:
        return None
    number = float({"true": 1, "false": 0}.get(str(value).lower(), value))
    return number if math.isfinite(number) else None


def is_number(value: Value) -> bool:
    try:
        to_number(value)
    except ValueError:
        return False
    return True
