"""What release 1.1 recorded in format 2 is read exactly. recording_sample.py made the sample."""

from pathlib import Path

import pytest

from libemerge import Alert, BeliefSource, DoorState, EventType
from libemerge.replay import read

SAMPLE = Path(__file__).parent / "recordings" / "format-2.emerge"
AT_THE_GATE = 5  # In this frame the guard unlocks the gate. A keyframe comes after it.


@pytest.fixture(scope="module")
def run():
    return read(SAMPLE)


@pytest.fixture(scope="module")
def ids(run):
    return {name: handle for handle, name in run.names.items()}


def only(run, topic):
    [value] = run.at(topic, AT_THE_GATE).values()
    return value


def test_frames_and_events_go_on_across_a_restore(run, ids):
    assert run.complete
    assert list(ids) == ["Zoë", "Escort", "Scout", "Crate", "Thief", "Gate"]
    assert [frame.tick for frame in run.frames] == [1, 3, 5, 7, 9, 11, 13, 14, 2, 3, 4]
    assert run.frames[AT_THE_GATE].time == 1.1
    assert run.restores == {8: 0}
    assert [run.at("origin", frame)[0] for frame in (7, 10)] == [[0, 0, 0], [1, 0, 0]]
    assert (0, ids["Thief"], 0, "slips away", 0, 0) in run.events
    noticed = (3, ids["Zoë"], EventType.DOOR_NOTICED, "", ids["Gate"], DoorState.LOCKED)
    assert noticed in run.events


def test_facts_outlast_a_keyframe(run):
    for topic in ("level", "door", "tree", "marks", "ground", "places"):
        assert run.at(topic, AT_THE_GATE + 2) == run.at(topic, AT_THE_GATE) != {}


def test_the_ground_is_whole(run):
    assert only(run, "level")["heights"][-10:-6] == [0, 7, 1.25, 1]
    assert only(run, "paint") == [0, 8, 3, 2, 0, 62]
    assert only(run, "outline")["points"] == [[0, 0, 0], [12, 0, 0]]
    assert only(run, "enums")["tags"] == {"CRATE": "0x1", "SEARCHED": "0x2"}
    assert only(run, "spot")["position"] == [1.5, 5.5, 0]
    assert only(run, "volume") == {"position": [10, 5, 0], "radius": 0.5, "area": 2}
    link, door = only(run, "link"), only(run, "door")
    assert (link["to"], link["abilities"], link["action"]) == ([8, 0.5, 0], "0x8", "Climb")
    assert (door["state"], door["key"], door["action"]) == (DoorState.LOCKED, "0x4", "Open")


def test_the_guards_mind_is_whole(run, ids):
    def fact(topic, frame=AT_THE_GATE):
        return run.at(topic, frame)[ids["Zoë"]]

    crate, gate = hex(ids["Crate"]), hex(ids["Gate"])
    brain = fact("brain")
    nodes = run.at("tree", AT_THE_GATE)[int(brain["tree"], 16)]
    assert [nodes[number]["name"] for number in brain["running"]] == [
        "Patrol",
        "Sequence",
        "MoveTo",
    ]
    assert (nodes[4]["file"], nodes[4]["line"]) == ("watch.xml", 10)
    assert fact("thought")["think_interval"] == 0.3
    assert fact("body")["archetype"] == "Guard"
    assert fact("pose") == [[5.5, 2.5, 0], [1, 0, 0]]
    assert fact("board") == {"pay": [3, "2.5"]}
    assert [2, "pay", 0, None, [3, 2.5]] in fact("readings", 0)
    assert fact("waits")[0] == {
        "node": 4,
        "for": "action",
        "action": "Open",
        "since": 0.7,
        "locked": False,
    }
    assert (fact("intent")["destination"], fact("intent")["target"]) == ([9.5, 2.5, 0], gate)
    assert (fact("ground")["crossing"], fact("ground")["stage"]) == (gate, 4)
    assert fact("ground")["notes"] == [{"subject": gate, "time": 0.7, "state": 3, "jammed": False}]
    assert fact("marks") == {
        "marks": [{"body": crate, "tags": "0x2", "time": 0, "until": 30}],
        "recollections": [{"body": crate, "tags": "0x1", "position": [5.5, 1.5, 0]}],
    }
    assert [(it["tags"], it["awareness"]) for it in fact("beliefs")] == [
        ("0x3", 0.95),
        (None, 0.91),
    ]
    assert [(it["source"], it["strength"]) for it in fact("noises")] == [(BeliefSource.DAMAGE, 5)]
    assert fact("sight")["reports"][0]["point"] == [6.5, 2.167, 1.545]
    assert fact("heading")["attraction"] == 0.101


def test_squads_groups_and_queries_are_whole(run, ids):
    watch, listener = run.at("hivemind", AT_THE_GATE)
    squad, search = run.at("hivemind", AT_THE_GATE)[watch], only(run, "search")
    assert (squad["archetype"], squad["alert"]) == ("Watch", Alert.COMBAT)
    assert squad["radios"] == [{"listener": hex(listener), "delay": 5, "messages": 2}]
    assert squad["targets"][0]["members"] == [{"agent": hex(ids["Zoë"]), "reason": "free"}]
    assert (search["body"], search["anchor"]) == (hex(ids["Thief"]), [5.5, 3.5, 0])
    assert search["places"][-2:] == [[[-1, -1, 0], 1], [[0, -1, 0], 0]]
    slot = run.at("intent", AT_THE_GATE)[ids["Escort"]]["slot"]
    assert (slot["formation"], slot["place"]) == ("column", [4, 2.5, 0])
    assert [candidate["score"] for candidate in only(run, "cover")] == [-6.8]
    query = only(run, "places")
    assert query["tests"][0] == {"name": "Distance", "line": 15}
    assert query["candidates"][1]["terms"] == [[4.528, -4.528], []]
