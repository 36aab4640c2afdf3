"""Write a recording as one page, which shows what each agent knew and why it acted."""

import argparse
import sys
from pathlib import Path

from .page import write_page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a recording")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="PAGE", help="default: FILE with the suffix .html"
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        print(write_page(arguments.file, arguments.output))
    except (OSError, ValueError) as error:
        print(f"libemerge view: {error}", file=sys.stderr)
        return 1
    return 0
