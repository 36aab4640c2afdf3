"""Each check passes clean code, and fails on each fault that it is there to find."""

import shutil
import subprocess
from pathlib import Path

import headers
import includes
import pytest
import reference
import symbols

ROOT = Path(__file__).resolve().parents[2]


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n")


def expect(problems, fault):
    report = "\n".join(problems)
    assert fault in report if fault else report == ""


@pytest.mark.parametrize(
    ("file", "include", "fault"),
    [
        ("src/sense/x.c", '"bodies/body.h"', None),
        ("src/decide/x.c", '"know/belief.h"', None),
        ("src/formats/x.c", "<emerge/emerge.h>", None),
        ("src/formats/x.c", "<expat.h>", None),
        ("examples/demo/x.c", "<SDL.h>", None),
        ("src/know/x.c", '"bodies/body.h"', "know/ includes only"),
        ("src/know/x.c", '"../bodies/body.h"', "know/ includes only"),
        ("src/know/x.c", "<bodies/body.h>", "know/ includes only"),
        ("src/formats/x.c", '"know/belief.h"', "formats/ includes only"),
        ("src/backends/x.c", '"know/belief.h"', "backends/ includes only"),
        ("src/act/x.c", '"bodies/body.h"', "never sees bodies/"),
        ("src/decide/x.c", '"sense/cone.h"', "src/sense/cone.h -> src/bodies/body.h"),
        ("src/decide/x.c", '"terrain/raycast.h"', "never calls a backend"),
        ("src/sense/x.c", "<pthread.h>", "outside header"),
        ("src/misc/x.c", "<math.h>", "none of the floors"),
        ("examples/demo/x.c", '"../../src/know/belief.h"', "only the public API"),
        ("include/emerge/x.h", "<stdio.h>", "a public header"),
    ],
)
def test_includes(tmp_path, file, include, fault):
    plain = ["include/emerge/emerge.h", "src/bodies/body.h", "src/know/belief.h"]
    write(tmp_path, dict.fromkeys([*plain, "src/terrain/raycast.h"], ""))
    write(tmp_path, {"src/sense/cone.h": '#include "bodies/body.h"', file: f"#include {include}"})
    expect(includes.problems(tmp_path), fault)


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"a.c": "a b c", "a.h": "", "b.h": "c", "c.h": ""}, None),
        ({"a.c": "b", "b.h": "", "sub/a.h": "", "b.c": "sub/a"}, None),
        ({"a.h": "b", "b.h": "a"}, "src/base/a -> src/base/b -> src/base/a"),
        ({"a.c": "b", "a.h": "", "b.c": "a", "b.h": ""}, "src/base/a -> src/base/b -> src/base/a"),
        (
            {"a.h": "b", "b.h": "sub/c", "sub/c.h": "d", "d.h": "", "d.c": "b"},
            "src/base/b -> src/base/sub/c -> src/base/d -> src/base/b",
        ),
    ],
)
def test_circles_of_includes(tmp_path, files, fault):
    for file, names in files.items():
        lines = [f'#include "base/{name}.h"' for name in names.split()]
        write(tmp_path, {f"src/base/{file}": "\n".join(lines)})
    expect(includes.problems(tmp_path), fault)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("struct s { uint64_t a; uint32_t b, c; }; /* a long comment... */", None),
        ("struct s { uint32_t a; uint64_t b; };", "padded"),
        ("struct s { uint64_t a; uint32_t b; };", "padded"),
        ("emerge_world *f(void);", "does not compile alone"),
        ("struct s { uint32_t class; };", "-xc++"),
        ("long f(void);", "without a fixed width"),
        ("struct s { uint32_t a : 32; };", "bit-field"),
        ("enum e { E }; struct s { enum e kind; };", "enum type"),
        ("extern uint32_t emerge_count;", "exported data"),
    ],
)
def test_headers(tmp_path, code, fault):
    text = f"#ifndef GUARD\n#define GUARD\n#include <stdint.h>\n{code}\n#endif"
    write(tmp_path, {"emerge/emerge.h": text})
    expect(headers.problems(tmp_path), fault)


def test_header_left_out_of_emerge_h(tmp_path):
    write(tmp_path, {"emerge/emerge.h": "", "emerge/cone.h": ""})
    expect(headers.problems(tmp_path), "emerge.h does not include it")


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('const char *const emg_a[] = {"a"}; float emg_f(float x) { return sqrtf(x); }', None),
        ("float emg_f(float x) { return sinf(x); }", "sinf, whose result differs"),
        ("void emg_f(void) { abort(); }", "ends the host"),
        ('void emg_f(int x) { printf("%d", x); }', "prints"),
        ("double emg_f(char *s) { return strtod(s, 0); }", "locale"),
        ("int emg_f(void) { static int calls; return ++calls; }", "mutable global"),
        ('const char *emg_names[] = {"a"};', "mutable global"),
        ("_Thread_local int emg_depth;", "mutable global"),
        ("void helper(void) {}", "could clash"),
    ],
)
def test_archive(tmp_path, code, fault):
    write(tmp_path, {"x.c": f"#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n{code}"})
    subprocess.run("cc -fPIC -c x.c && ar rc x.a x.o", shell=True, cwd=tmp_path, check=True)
    expect(symbols.problems(tmp_path / "x.a", tmp_path), fault)


@pytest.mark.parametrize(
    ("code", "soname", "fault"),
    [
        ("void emerge_f(void) {}", "libemerge.so.0", None),
        ("void emerge_f(void) {}", "libemerge.so", "SONAME"),
        ("void emerge_g(void) {}", "libemerge.so.0", "emerge_f: is declared but not exported"),
        ("void emerge_g(void) {}", "libemerge.so.0", "emerge_g: is exported but not declared"),
    ],
)
def test_exports(tmp_path, code, soname, fault):
    header = "void emerge_f(void); /* emerge_h() */ struct s { emerge_status (*call)(void); };"
    write(tmp_path, {"x.c": code, "emerge/emerge.h": header})
    command = ["cc", "-shared", f"-Wl,-soname,{soname}", "x.c", "-o", "x.so"]
    subprocess.run(command, cwd=tmp_path, check=True)
    expect(symbols.problems(tmp_path / "x.so", tmp_path), fault)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("/** Acts. */\nvoid emerge_f(void);", None),
        ("void emerge_f(void);", "emerge_f is not documented"),
        ("#define EMERGE_M 1", "EMERGE_M is not documented"),
        ("/** Kinds. */\nenum { EMERGE_A = 1 };", "EMERGE_A is not documented"),
        ("/** A thing. */\ntypedef struct s { float range; } s;", "range is not documented"),
        ("/** Acts.\n@param other Gone. */\nvoid emerge_f(float dt);", "Doxygen failed"),
    ],
)
def test_reference(tmp_path, code, fault):
    write(tmp_path, {"include/emerge/emerge.h": f"/** @file\n * All. */\n\n{code}"})
    write(tmp_path, {"docs/Doxyfile": (ROOT / "docs/Doxyfile").read_text()})
    expect(reference.problems(tmp_path), fault)


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("return x;", None),
        ("if (x) return 1; return 0;", "braces-around-statements"),
        ("int *p = 0; if (x) { p = &x; } return *p;", "NullDereference"),
    ],
)
def test_clang_tidy_settings(tmp_path, body, fault):
    shutil.copy(ROOT / ".clang-tidy", tmp_path)
    write(tmp_path, {"x.c": f"int f(int x) {{ {body} }}"})
    command = ["clang-tidy", "--quiet", "x.c", "--"]
    result = subprocess.run(command, cwd=tmp_path, text=True, capture_output=True)
    assert (result.returncode != 0) == bool(fault)
    expect(result.stdout.splitlines(), fault)


@pytest.mark.parametrize(
    ("events", "verdict", "counts"),
    [
        (["RUN", "OK", "RUN", "SKIPPED", "SKIPPED"], "Passed", "1 0"),
        (["RUN", "FAILED", "RUN", "OK", "RUN", "FAILED", "FAILED"], "Failed", "1 2"),
        (["RUN", "OK", "RUN"], "Failed", "1 1"),  # A crash.
        (["RUN", "OK"], "Failed", "1 1"),  # A leak.
    ],
)
def test_counting_cases(events, verdict, counts):
    marks = {"RUN": " RUN      ", "OK": "       OK ", "SKIPPED": "  SKIPPED "}
    lines = [f"[{marks.get(event, '  FAILED  ')}] case" for event in events]
    log = "\n".join(["1/1 Test: base/x", *lines, f"Test {verdict}."])
    command = ["awk", "-f", ROOT / "tests/checks/count_cases.awk"]
    assert subprocess.check_output(command, input=log, text=True).strip() == counts
