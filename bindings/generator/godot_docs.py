"""Rewords the headers' comments for Godot's help, where there are no pointers and no buffers."""

import re

# Each matches a whole sentence, or a clause after a semicolon, that only C needs.
ONLY_IN_C = r"`sizeof |bytes are always enough|NULL buffer|`\w*size` is set|`capacity`"
REWORDINGS = (
    (r" \((`\w+`|emerge_vec3|emerge_id)\)(?=\.$)", ""),
    (r"(?:, and)? `\w+`(?: and `\w+`)? may be NULL(?=\.)", ""),
    (r", which may be NULL,", ""),
    (r"may be NULL", "may be left out"),
    (r"returns EMERGE_ERROR_NOT_FOUND", "returns null"),
    (r"\bEMERGE_NONE\b", "`RID()`"),
    (r"\bNULL\b", "null"),
    (r"\bRadians\b", "Degrees"),
    (r"(?<=[.;]) ?\.", ""),
    (r";$", "."),
)


def short(name: str) -> str:
    return name.removeprefix("emerge_").removeprefix("EMERGE_")


def enum_name(name: str) -> str:
    return short(name).title().replace("_", "")


def markup(comment: str, links: dict[str, str]) -> str:
    """`links` gives the BBCode of each C name that the page has. Any other is shown as code."""
    sentences = re.split(r"(?<=[.])\s+", " ".join(comment.split()))
    text = " ".join(each for each in sentences if not re.search(ONLY_IN_C, each))
    for pattern, words in REWORDINGS:
        text = re.sub(pattern, words, text)
    text = re.sub(r"`(.*?)`", r"[code]\1[/code]", text.replace("[", "[lb]"))
    return re.sub(
        r"\b((?:emerge|EMERGE)_\w+)(?:\(\))?",
        lambda name: links.get(name[1], f"[code]{short(name[1])}[/code]"),
        text,
    )
