import math
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from libemerge.cli import main
from libemerge.sweep import SweepError, Table, estimates, sweep
from libemerge.sweep.chart import draw


def product(seed, x=1, y=1):
    return {"value": x * y + seed, "even": seed % 2 == 0, "word": "a,\nb"}


def fragile(seed, x):
    if x == 0:
        raise ValueError("x is\nzero")
    if x == 1:
        os._exit(3)
    return x


def slow(seed):
    time.sleep(0.1)
    return time.time_ns()


def quietly(*arguments, **options):
    return sweep(*arguments, **{"workers": 1, "progress": False} | options)


def test_the_grid_goes_into_a_csv_in_order(tmp_path):
    csv = tmp_path / "out.csv"
    table = quietly(product, {"x": [2, 0.5], "y": [10]}, 2, csv=csv, workers=2)
    assert csv.read_text().splitlines() == [
        "target,x,y,seed,value,even,word,error",
        'product,2,10,1,21,False,"a, b",',
        'product,2,10,2,22,True,"a, b",',
        'product,0.5,10,1,6.0,False,"a, b",',
        'product,0.5,10,2,7.0,True,"a, b",',
    ]
    assert table.measures() == ["value", "even"]
    assert table.estimates("value")[2, 10] == pytest.approx((21.5, 15.147, 27.853, 2), abs=1e-3)


def test_a_run_that_raises_or_crashes_is_a_row_and_the_rest_go_on():
    table = quietly(fragile, {"x": [0, 1, 2]}, 1)
    errors = [row["error"] for row in table.rows]
    assert errors == ["ValueError: x is zero", "its process died", None]
    assert list(table.estimates("result")) == [(2,)]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_resuming_keeps_whole_rows_and_redoes_a_cut_one(tmp_path, ending):
    csv = tmp_path / "out.csv"
    lines = ["\ufefftarget,x,seed,value,error", "product,9,1,5,", "product,0.50,1,77,", ",,,,"]
    csv.write_bytes(ending.join([*lines, "product,0.5,2,,boom", "product,0.5,3,9"]).encode())
    table = quietly(product, {"x": [0.5]}, 3, csv=csv)
    assert [row["value"] for row in table.rows] == [77, None, 3.5]
    assert csv.read_text().splitlines()[-1] == "product,9,1,5,,,"


def test_retry_makes_only_the_failed_runs_again(tmp_path):
    csv = tmp_path / "out.csv"
    csv.write_text("target,seed,value,error\nproduct,1,77,\nproduct,2,,boom\n")
    table = quietly(product, {}, 2, csv=csv, retry=True)
    assert [(row["value"], row["error"]) for row in table.rows] == [(77, None), (3, None)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,score\nAda,3\n", "out.csv:1: this sweep's header is target,x,seed"),
        ("target;x;seed;error\n", "out.csv:1: this sweep's header"),
        ("target,x,y,seed,error\n", "out.csv:1: this sweep's header"),
        ("target,x,seed,error\nother,1,1,\n", "out.csv:2: the row is of 'other'"),
        ("target,x,seed,error\nproduct,1\n", "out.csv:2: the row has 2 cells"),
        ("target,x,seed,error\nproduct,\xe9,1,\n", "not UTF-8"),
    ],
)
def test_a_file_that_is_not_this_sweeps_is_left_alone(tmp_path, text, words):
    csv = tmp_path / "out.csv"
    csv.write_bytes(text.encode("latin-1"))
    with pytest.raises(SweepError, match=words):
        quietly(product, {"x": [1]}, 1, csv=csv)
    assert csv.read_bytes() == text.encode("latin-1")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_the_command_resumes_after_it_is_interrupted(tmp_path, how):
    csv = tmp_path / "out.csv"
    words = ["sweep", f"{__file__}:slow", "--seeds=12", "--workers=1", f"--csv={csv}"]
    process = subprocess.Popen([sys.executable, "-m", "libemerge", *words], stderr=subprocess.PIPE)
    while not csv.exists() or csv.read_text().count("\n") < 3:
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(how)
    # This also waits for its worker, which holds the pipe.
    assert b"/12" in process.communicate(timeout=60)[1]
    before = csv.read_text().splitlines()
    assert main(words) == 0
    after = csv.read_text().splitlines()
    assert len(before) < len(after) == 13
    assert after[: len(before)] == before
    assert csv.with_suffix(".png").read_bytes().startswith(b"\x89PNG")


def test_the_command_takes_ranges_and_tells_of_failures(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    words = ["sweep", f"{__file__}:fragile", "--set=x=0:0.3:0.1,5", "--seeds=7:7", "--workers=1"]
    assert main(words) == 1
    assert "1 failed, the first with ValueError: x is zero" in capsys.readouterr().err
    rows = [line.split(",") for line in Path("sweep.csv").read_text().splitlines()[1:]]
    assert [row[1:3] for row in rows] == [[x, "7"] for x in ("0.0", "0.1", "0.2", "0.3", "5")]
    assert main(["sweep", "no-such-demo"]) == 2
    assert main(["sweep", f"{__file__}:missing"]) == 2
    assert "has no function 'missing'" in capsys.readouterr().err


@pytest.mark.parametrize("word", ["x", "x=", "x=1,,2", "x=3:1", "x=0:1:0", "x=a:b"])
def test_the_command_refuses_a_bad_setting(word):
    with pytest.raises(SystemExit, match="2"):
        main(["sweep", "anything", f"--set={word}"])


def test_intervals_agree_with_the_tables():
    for freedom, quantile in {4: 2.776, 9: 2.262, 29: 2.045, 1000: 1.962}.items():
        assert estimates.student_quantile(freedom) == pytest.approx(quantile, abs=1e-3)
    assert estimates.of_share([0] * 10) == pytest.approx((0, 0, 0.2775, 10), abs=1e-4)
    assert estimates.of_share([0, 1] * 5) == pytest.approx((0.5, 0.2366, 0.7634, 10), abs=1e-4)
    assert math.isnan(estimates.of_mean([3]).low)


def test_the_chart_has_a_line_with_its_intervals_for_each_other_setting(tmp_path):
    points = [(x, mood, noise) for x in (2, 1) for mood in ("$\\calm$", "wild") for noise in (0, 2)]
    rows = [{"x": x, "mood": mood, "v": 10 * x + noise, "error": None} for x, mood, noise in points]
    axes = draw(Table("t", ["x", "mood"], ["v"], rows), tmp_path / "chart.svg").axes[0]
    assert [bars.get_label() for bars in axes.containers] == ["mood = $\\calm$", "mood = wild"]
    line, _, (bars,) = axes.containers[0]
    assert line.get_xydata().tolist() == [[1, 11], [2, 21]]
    assert bars.get_segments()[0][:, 1] == pytest.approx([11 - 12.706, 11 + 12.706])
