"""The generated layer against the C compiler."""

import ctypes
import os
import subprocess

from api import INCLUDE, read_api
from python import field_name

from libemerge import raw

API = read_api()


def layout_by_ctypes():
    """Each C expression, with the value that Python takes it to have."""
    for struct in API.structs:
        mirror = getattr(raw, struct.name)
        yield f"sizeof({struct.name})", ctypes.sizeof(mirror)
        for field in struct.fields:
            place = getattr(mirror, field_name(field))
            yield f"offsetof({struct.name}, {field.name})", place.offset
            yield f"sizeof((({struct.name} *)0)->{field.name})", place.size
    yield from ((name, value) for name, value in vars(raw).items() if name.startswith("EMERGE_"))


def test_sizes_offsets_and_constants_are_the_compilers(tmp_path):
    expected = dict(layout_by_ctypes())
    prints = "".join(f'printf("%lld\\n", (long long){code});\n' for code in expected)
    includes = "".join(f"#include <{h}.h>\n" for h in ("emerge/emerge", "stddef", "stdio"))
    (tmp_path / "layout.c").write_text(f"{includes}int main(void) {{\n{prints}}}\n")
    compiler = os.environ.get("CC", "cc")
    subprocess.run([compiler, f"-I{INCLUDE}", "layout.c", "-olayout"], cwd=tmp_path, check=True)
    found = map(int, subprocess.check_output(tmp_path / "layout").split())
    assert dict(zip(expected, found, strict=True)) == expected
