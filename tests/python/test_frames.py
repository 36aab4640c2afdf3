"""A world's records as DataFrames, and the collector."""

import io
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import libemerge as em
from libemerge import Collector, Direction, EventType, World

WAVER = """<BehaviorTree ID="Waver"><Parallel>
  <MoveTo goal="50;50" speed="1"/><Wave/>
</Parallel></BehaviorTree>"""


@pytest.fixture
def world():
    with World() as world:
        yield world


@pytest.fixture
def crowd(world):
    random, tags = np.random.default_rng(3), 2**63 + 1
    world.declare_action("Wave")
    ids = world.create_agents(
        40,
        position=random.uniform(0, 12, (40, 2)),
        team=np.arange(40) % 3,
        tags=tags,
        user_data=np.arange(40),
        stance=np.arange(40) % 2,
        brain=world.load_tree_text(WAVER),
        sight={},
    )
    world.agent(ids[5]).sight.destroy()
    world.agent(ids[6]).brain = None
    return ids


def run(world, ticks, dt=0.1, after=lambda: None):
    for _ in range(ticks):
        world.tick(dt)
        world.move_agents(dt)
        after()


def flat(record):
    """What a row must hold, worked out from the record of the call for one agent."""
    for name, value in vars(record).items():
        if isinstance(value, em.Vec3):
            prefix = "" if name == "position" else name + "_"
            yield from zip((prefix + axis for axis in "xyz"), value, strict=True)
        elif isinstance(value, em.IntentFlag):
            yield from ((bit.name.lower(), bit in value) for bit in em.IntentFlag)
        elif isinstance(value, em.Ticket):
            yield name, value.id
        else:
            yield name, None if value == "" else getattr(value, "name", value)


def rows(frame):
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def test_tables_hold_what_the_calls_for_one_agent_give(world, crowd):
    world.create_body(position=(3, 3), radius=2)
    seen = set()
    for tick in range(1, 9):
        run(world, 1)
        events = [{"time": tick / 10, **dict(flat(event))} for event in world.events()]
        assert rows(world.frames.events()) == events
        seen |= {event["type"] for event in events}
    assert len(seen) > 2
    agents = world.agents()
    assert rows(world.frames.intents()) == [dict(flat(agent.intent)) for agent in agents]
    beliefs = [{"agent": a, **dict(flat(belief))} for a in agents for belief in a.beliefs()]
    assert rows(world.frames.beliefs()) == beliefs and len(beliefs) > 100
    assert rows(world.frames.beliefs([agents[9]])) == [
        b for b in beliefs if b["agent"] == agents[9]
    ]
    for row, body in zip(
        rows(world.frames.poses()), map(world.body, world.body_ids()), strict=True
    ):
        assert row.pop("speed") == pytest.approx(np.linalg.norm(body.pose.velocity))
        assert row.items() <= (dict(flat(body.settings)) | dict(flat(body.pose))).items()


def test_events_have_their_text_and_their_hivemind(world):
    brain = world.load_tree_text(
        '<BehaviorTree ID="A"><Sleep name="nap" msec="500"/></BehaviorTree>'
    )
    world.watch_node("nap")
    agent = world.create_agent(brain=brain)
    agent.hivemind = hivemind = world.create_hivemind()
    hivemind.set_alert(em.Alert.HIGH, (1, 1))
    run(world, 1)
    table = world.frames.events()
    assert rows(table.drop(columns="time")) == [dict(flat(event)) for event in world.events()]
    assert (table["hivemind"] == hivemind).any() and table["text"].str.contains("nap").any()
    kind = world.events()[0].type
    assert set(world.frames.events(kind.name)["type"]) == {kind.name}


def test_blackboards_are_flat_and_may_differ(world):
    one, two, bare = (world.create_agent() for _ in range(3))
    one.blackboard.update(n=2**60 + 1, mood="gr\u00fcn", foe=two, goal=(1, 2), mixed=1, agent=True)
    two.blackboard.update(stops=[4, 5], foe=None, aim=Direction(0, 1), mixed="far", gone=1)
    del two.blackboard["gone"]
    found = [
        {k: v for k, v in r.items() if v is not None} for r in rows(world.frames.blackboards())
    ]
    first = {"agent_": True, "foe": two, "mixed": 1, "mood": "gr\u00fcn", "n": 2**60 + 1}
    assert found == [
        {"agent": one, "goal_x": 1, "goal_y": 2, "goal_z": 0, **first},
        {"agent": two, "aim_x": 0, "aim_y": 1, "aim_z": 0, "mixed": "far"}
        | {"stops_0": 4, "stops_1": 5},
        {"agent": bare},
    ]
    spot = world.create_spot()
    spot.blackboard["food"] = 0.5
    assert rows(world.frames.blackboards([spot])) == [{"holder": spot, "food": 0.5}]
    bare.destroy()
    with pytest.raises(em.StaleHandleError):
        world.frames.blackboards([one, bare])


@pytest.mark.parametrize("table", ["poses", "intents", "beliefs", "events", "blackboards"])
def test_a_table_takes_a_few_calls_and_has_its_columns_when_empty(world, crowd, table, monkeypatch):
    run(world, 1)
    calls, invoke = [], world._context._invoke
    monkeypatch.setattr(world._context, "_invoke", lambda *a: calls.append(a) or invoke(*a))
    full, empty = getattr(world.frames, table)(), getattr(World().frames, table)()
    assert len(calls) < 10 < len(full) and len(empty) == 0
    assert full.dtypes.astype(str).equals(empty.dtypes.astype(str))


def test_ids_survive_pandas(world, crowd):
    run(world, 8)
    poses, ids = world.frames.poses(), crowd.tolist()
    assert [int(row["body"]) for _, row in poses[["body", "x"]].iterrows()] == ids
    assert (poses["body"] == world.agent(ids[7])).sum() == 1
    assert poses["body"].isin(world.agents()[:3]).sum() == poses["body"].isin(crowd[:3]).sum() == 3
    beliefs = world.frames.beliefs()
    merged = poses.merge(beliefs, "left", left_on="body", right_on="agent", suffixes=("", "_seen"))
    assert merged["agent"].isna().any() and set(merged["agent"].dropna()) < set(ids)
    assert set(merged["tags_seen"].dropna()) == {2**63 + 1}
    with pytest.raises((TypeError, em.EmergeError)):
        world.poses(merged["agent"])
    read = pd.read_csv(io.StringIO(merged.to_csv()), dtype_backend="numpy_nullable")
    assert read["agent"].dropna().tolist() == merged["agent"].dropna().tolist()
    read = pd.read_csv(io.StringIO(poses.to_csv()))
    assert world.poses(read["body"])["body"].tolist() == ids
    for other in (read[::-1], pd.DataFrame({"body": crowd[::-1]})):
        assert len(poses.merge(other, on="body")) == len(other.merge(poses, on="body")) == len(ids)


@pytest.mark.parametrize("rate", [10, 30, 144, 240])
def test_samples_fall_on_whole_seconds_at_any_frame_rate(world, rate):
    measures = {"ticks": lambda world: world.stats.ticks, "none": lambda _: None}
    collector = Collector(world, measures, every=1)
    collector.collect()
    run(world, 3 * rate + 1, 1 / rate, collector.collect)
    index = pd.Index([0.0, 1, 2, 3], name="time")
    expected = pd.DataFrame({"ticks": np.arange(4) * rate, "none": np.nan}, index)
    pd.testing.assert_frame_equal(collector.frame(), expected, check_exact=True)
    collector.collect(force=True)
    assert collector.frame()["ticks"].iloc[-1] == 3 * rate + 1


def test_uneven_frames_do_not_make_samples_drift(world):
    collector = Collector(world, every=1)
    for dt in np.random.default_rng(1).uniform(0, 0.3, 200):
        run(world, 1, dt, collector.collect)
    times = collector.frame().index
    assert np.floor(times).tolist() == list(range(len(times))) and len(times) > 25


def test_agents_and_events_are_collected_through_births_and_deaths(world, crowd):
    agents = {"x": "x", "foe": "@foe", "number": lambda world, ids: np.arange(len(ids))}
    collector = Collector(world, agents=agents, every=0.5, events=[EventType.SEEN])
    collector.collect()
    seen = []
    run(world, 4, after=lambda: (collector.collect(), seen.extend(world.events(EventType.SEEN))))
    collector.collect()
    assert collector.event_frame()["other"].tolist() == [event.other for event in seen] != []
    world.destroy_bodies(crowd[2:])
    child = world.create_agent(position=(-7, 0))
    child.blackboard["foe"] = world.agent(crowd[1])
    run(world, 1, after=collector.collect)
    table = collector.agent_frame()
    assert table.groupby("time").size().to_dict() == {0: 40, 0.5: 3}
    (row,) = rows(table[table["agent"] == child].drop(columns="number"))
    assert row == {"time": 0.5, "agent": child, "x": -7, "foe": int(crowd[1])}


def test_a_collector_refuses_what_would_give_a_wrong_table(world, crowd):
    with pytest.raises(em.ArgumentError, match="an entry is '@energy'"):
        Collector(world, agents=["energy"]).collect()
    with pytest.raises(em.ArgumentError, match="another name"):
        Collector(world, agents=["@time"])
    with pytest.raises(TypeError, match="'all' must give one number"):
        Collector(world, {"all": World.body_ids}).collect()
    collector, start = Collector(world, agents=["@enrgy"]), world.save()
    run(world, 1, after=collector.collect)
    with pytest.warns(match="@enrgy"):
        assert collector.agent_frame()["enrgy"].isna().sum() == 40
    world.restore(start)
    with pytest.raises(em.ArgumentError, match="time went back"):
        collector.collect()
    small = World(max_events=1)
    small.create_agents(4, position=[(x, 0) for x in range(4)], team=range(4), sight={})
    with pytest.raises(em.LimitError, match="max_events"):
        run(small, 10, after=Collector(small, events=[EventType.SEEN]).collect)


def test_a_missing_extra_is_named():
    code = """if True:
        import sys, pytest
        sys.modules.update(pandas=None, matplotlib=None)
        import libemerge as em
        pytest.raises(ImportError, em.Collector, em.World()).match(r"libemerge.study")
        pytest.raises(ImportError, em.animate, em.World()).match(r"libemerge.plot")"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_collector_refuses_an_abandoned_timeline_and_missed_events():
    world = World()
    collector = Collector(world, events=["STATE_ENTERED"])
    collector.collect()
    saved = world.save()
    world.restore(saved)  # This undoes nothing.
    world.tick(0.25)
    collector.collect()
    with pytest.warns(match="agent.watch"):
        collector.event_frame()
    world.tick(0.25)
    world.tick(0.25)
    assert world.time == 0.75
    with pytest.raises(em.ArgumentError, match="2 ticks have passed"):
        collector.collect()
    world.restore(saved)
    world.tick(1)
    with pytest.raises(em.ArgumentError, match="restore has undone"):
        collector.collect()


def test_a_loops_own_copy_is_no_column():
    world = World()
    world.declare_entries(round=list)
    loop = '<Loop queue="{round}" value="{stop}"><Sleep msec="900"/></Loop>'
    brain = world.load_tree_text(f'<BehaviorTree ID="A">{loop}</BehaviorTree>')
    world.create_agent(brain=brain).blackboard["round"] = [1, 2]
    world.tick(0.1)
    assert list(world.frames.blackboards()) == ["agent", "round_0", "round_1", "stop"]


def test_a_collector_goes_on_in_a_pickle_unless_a_restore_had_undone_it():
    world = World()
    collector = Collector(world)
    start = world.save()
    world.tick(0.5)
    collector.collect()
    twin, copied = pickle.loads(pickle.dumps((world, collector)))
    twin.tick(0.5)
    copied.collect()
    assert copied.frame().index.tolist() == [0.5, 1]

    world.restore(start)
    world.tick(1)
    _, undone = pickle.loads(pickle.dumps((world, collector)))
    with pytest.raises(em.ArgumentError, match="a restore has undone"):
        undone.collect()
