"""A file is resumed by the model that made it, and by no other."""

import shutil
import sys
from functools import partial
from pathlib import Path
from types import ModuleType

import pandas as pd
import pytest
from sweep_targets import HARVESTS, harvest, herd, product

from libemerge.sweep import Demo, SweepError, sweep
from libemerge.sweep.fingerprints import fingerprint
from libemerge.sweep.targets import Named

HELPERS = """
import functools, threading
OTHER = 11
LIMITS = {"lock": threading.Lock(), "most": 12}
@functools.cache
def cached(): return 13
def limit(n=14): return limit(n - 1) if n else LIMITS["most"]
class Base:
    size = 15
    @property
    def weight(self): return 16
"""
MODEL = """
import dataclasses, random, helpers
from helpers import Base
SEEDS = 21
CHANCE = random.Random()
@dataclasses.dataclass
class Herd(Base):
    speed: int = 22
def scaled(factor): return lambda x: factor * x
double = scaled(23)
def run(seed):
    '''Note 24.'''
    import late
    CHANCE.seed(seed)  # Note 25.
    return [helpers.limit() + double(26) for _ in {"a", "b"}], helpers.cached(), Herd(), late.RATE
"""
LATE = "RATE = 31"


def code_of(monkeypatch, old="", new=""):
    for name, text in {"helpers": HELPERS, "late": LATE, "model": MODEL}.items():
        monkeypatch.setitem(sys.modules, name, module := ModuleType(name))
        exec(text.replace(old, new), vars(module))
    return fingerprint(module.run, Path.cwd())


@pytest.mark.parametrize("number", [12, 13, 14, 15, 16, 22, 23, 26, 31])
def test_an_edit_to_what_the_target_uses_shows(monkeypatch, number):
    assert code_of(monkeypatch, str(number), "99") != code_of(monkeypatch)


@pytest.mark.parametrize("edit", [*((str(n), "99") for n in (11, 21, 24, 25)), ("\n", "\n\n")])
def test_any_other_edit_does_not(monkeypatch, edit):
    assert code_of(monkeypatch, *edit) == code_of(monkeypatch)


@pytest.mark.parametrize("name", ["demo", "a.map", "trees/a.xml"])
def test_a_demo_is_its_program_and_its_files(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path("trees").mkdir()
    for each in ("demo", "a.map", "trees/a.xml"):
        Path(each).touch(0o755)
    demo = Demo("./demo", "--map=a.map", "--trees", "trees")
    before = fingerprint(demo, tmp_path)
    Path(name).write_text("edited")
    assert fingerprint(demo, tmp_path) != before


def quietly(*arguments, **options):
    return sweep(*arguments, workers=1, progress=False, **options)


FILES = {
    "model.py": """
import pathlib, time, libemerge
def run(seed):
    import late
    world = libemerge.World()
    world.load_tree("main.xml")
    world.level.load_file("a.map")
    pathlib.Path("scratch").write_text(str(seed))
    return time.time_ns() + int(pathlib.Path("scratch").read_text())
""",
    "late.py": "",
    "main.xml": '<root BTCPP_format="4"><include path="part.xml"/></root>',
    "part.xml": '<root BTCPP_format="4"><BehaviorTree ID="A"><Stop/></BehaviorTree></root>',
    "a.map": "type octile\nheight 1\nwidth 2\nmap\n..\n",
}


def test_an_edited_file_is_refused_until_the_user_vouches_for_the_rows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    for name, text in FILES.items():
        Path(name).write_text(text)
    resume = partial(quietly, Named("model.py", "run", tmp_path), {}, csv="out.csv")
    (first,) = resume(1).rows
    before = Path("out.csv").read_bytes()
    for name in ("part.xml", "late.py", "a.map"):
        Path(name).write_text(FILES[name] + "\n")
        with pytest.raises(SweepError, match=f"out.csv:2: {name} has changed"):
            resume(2)
    assert Path("out.csv").read_bytes() == before
    rows = resume(2, resume_anyway=True).rows
    assert rows[0] == first
    assert resume(2).rows == rows


def test_a_spreadsheets_file_resumes_and_another_model_does_not(tmp_path):
    csv, grid = tmp_path / "out.csv", {"x": [1 / 3, 0.33]}
    quietly(partial(product, y=2), grid, 1, csv=csv)
    saved = pd.read_csv(csv).assign(value=[7.5, 8.5], note="mine", even="FALSCH").iloc[::-1, ::-1]
    saved.to_csv(csv, sep=";", decimal=",", float_format="%.2f", index=False)
    csv.write_text(csv.read_text().rstrip(), encoding="utf-8-sig")
    with pytest.raises(SweepError, match="code or parameters have changed"):
        quietly(partial(product, y=3), grid, 1, csv=csv)
    rows = quietly(partial(product, y=2), grid, 2, csv=csv).rows
    found = [(row["x"], row["value"], row["note"]) for row in rows[::2]]
    assert found == [(1 / 3, 7.5, "mine"), (0.33, 8.5, "mine")]
    assert rows[0]["even"] is False
    assert len(pd.read_csv(csv)) == 4


def test_a_table_of_release_1_0_keeps_its_rows(tmp_path):
    csv = shutil.copy(Path(__file__).parent / "sweeps/1.0.csv", tmp_path)
    old = pd.read_csv(csv, dtype=str)
    grid = {"speed": [0.09999999999999999], "shape": [(1, 2), range(3)], "name": ["a b", "7"]}
    with pytest.warns(UserWarning, match="8 rows do not say what code made them"):
        table = quietly(herd, grid, 3, csv=csv)
    kept = [row for row in table.rows if row["seed"] < 3]
    assert [str(row["at"] or "") for row in kept] == old["at"].fillna("").tolist()[:8]
    assert (kept[0]["hash"], kept[0]["note"], kept[0]["far"]) == ("00123", "=1+1, 'é'", False)
    assert kept[3]["error"] == "ValueError: no grass"
    new = pd.read_csv(csv, dtype=str)
    assert len(new) == 20 and set(old["at"].dropna()) < set(new["at"])


def test_a_table_of_release_1_1_keeps_its_rows_and_their_files(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "sweeps/1.1", tmp_path / "kept"))
    old = pd.read_csv("harvest.csv", dtype=str)
    # The hash of the target's code differs between versions of Python.
    table = quietly(harvest, HARVESTS, 1, csv="harvest.csv", resume_anyway=True)
    assert [str(row["at"] or "") for row in table.rows] == old["at"].fillna("").tolist()
    assert len(pd.read_csv("harvest.csv")) == len(old) == 4
    first = table.rows[0]
    assert (first["rate"], first["crop"]) == (1 / 3, "rye\n")
    assert first["rows"].tolist() == [number * (1 / 3) for number in range(400)]
    assert first["counts"]["born"].tolist() == [0, 1, 2]
    assert table.rows[3]["error"] == "ValueError: no rain"
    Path("crop.txt").write_text("oats")
    with pytest.raises(SweepError, match=r"crop\.txt has changed"):
        quietly(harvest, HARVESTS, 1, csv="harvest.csv")


OPTIONAL = """
from contextlib import suppress
from pathlib import Path
def run(seed):
    with suppress(OSError):
        Path("tried.txt").read_text()
    found = [*Path().glob("*.wave"), *filter(Path.exists, [Path("override.ini")])]
    return len([path.read_text() for path in [*found, Path(f"{seed}.level")]])
"""


def test_a_new_input_file_is_noticed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    Path("model.py").write_text(OPTIONAL)
    for name in ("a.wave", "1.level", "2.level", "3.level"):
        Path(name).touch()
    resume = partial(quietly, Named("model.py", "run", tmp_path), {}, csv="out.csv")
    resume(1)
    for name, shown in (("b.wave", r"\*.wave"), ("tried.txt", "tried.txt")):
        Path(name).touch()
        with pytest.raises(SweepError, match=f"{shown} has changed"):
            resume(2)
        Path(name).unlink()
    Path("notes.md").touch()
    Path("override.ini").touch()
    with pytest.warns(match="new runs read override.ini"):
        resume(3)
