"""Leaves and senses that take many agents at once."""

import pickle

import numpy as np
import pytest

from libemerge import (
    ArgumentError,
    EventType,
    ExistsError,
    FormatError,
    Port,
    PortDirection,
    Result,
    Vec3,
    World,
)

BELOW = {"value": float, "limit": Port(float, 0.5)}
WORK = {"total": Port(float, direction=PortDirection.IN_OUT), "ticks": int}
REACTIVE = """
<BehaviorTree ID="T"><ReactiveFallback>
  <ReactiveSequence><Below value="{x}"/><Work total="{total}" ticks="3"/></ReactiveSequence>
  <Sequence><Script code="y := x + total"/><Below value="{y}" limit="4"/><Coin/><Coin/></Sequence>
  <Sequence><Script code="y := random()"/><Coin/><Work total="{y}" ticks="2"/></Sequence>
  <Wait seconds="0.3"/>
</ReactiveFallback></BehaviorTree>"""
STATES = """
<StateTree ID="T">
  <State name="Rest"><Wait seconds="0.5"/>
    <Transition if="true" to="Toil"><Below value="{x}"/></Transition>
  </State>
  <State name="Toil"><Work total="{total}" ticks="4"/>
    <Transition if="true" to="Rest"><Below value="0.8" limit="{x}"/></Transition>
  </State>
</StateTree>"""


def below(call):
    return call.ports["value"] < call.ports["limit"]


def coin(call):
    return call.random() < 0.5


def work(call):
    call.memory += 1
    call.ports["total"] += call.elapsed
    return Result.SUCCESS if call.memory >= call.ports["ticks"] else Result.RUNNING


def work_together(calls):
    calls.memory += 1
    calls.ports["total"][:] += calls.elapsed
    done = calls.memory.astype(int) >= calls.ports["ticks"]
    return np.where(done, Result.SUCCESS, Result.RUNNING)


def crowd(world, tree, count=12, **columns):
    world.declare_entries(x=float, total=float)
    ids = world.create_agents(count, brain=world.load_tree_text(tree), **columns)
    world.set_column(ids, "x", np.linspace(0, 1, count))
    world.set_column(ids, "total", 0.0)
    return ids


def leaf(node):
    return f'<BehaviorTree ID="T">{node}</BehaviorTree>'


@pytest.mark.parametrize("tree", [REACTIVE, STATES])
@pytest.mark.parametrize("pure", [False, True])
@pytest.mark.parametrize("think_interval", [0, 0.25])
def test_a_batch_means_what_single_calls_mean(tree, pure, think_interval):
    singly, batched, rng = World(), World(threads=2), np.random.default_rng(1)
    singly.declare_node("Below", below, BELOW)
    singly.declare_node("Coin", coin)
    singly.declare_node("Work", work, WORK)
    batched.declare_batch("Below", below, BELOW, pure=pure)
    batched.declare_batch("Coin", coin, pure=pure)
    batched.declare_batch("Work", work_together, WORK)
    for world in singly, batched:
        ids = crowd(world, tree, think_interval=think_interval)
    for tick in range(40):
        some, values, dt = (
            rng.choice(ids, 2, replace=False),
            rng.random(2),
            rng.choice([0, 0.1, 0.2]),
        )
        batched = pickle.loads(pickle.dumps(batched)) if tick == 20 else batched
        for world in singly, batched:
            world.set_column(some, "x", values)
            world.tick(dt)
            assert not world.events(EventType.FAULT)
        assert batched.hash() == singly.hash()
    assert singly.get_column(ids, "total").max() > 0


def test_one_call_answers_all_and_after_hears_only_who_came():
    world, asked, came, halted = World(), [], [], []

    def ask(calls):
        asked.append(len(calls))
        return Result.RUNNING

    def after(calls):
        came.append((calls.agents.tolist(), calls.starting.all(), set(calls.results)))

    world.declare_batch("Eat", ask, after=after, halt=lambda call: halted.append(call.agent))
    ids = crowd(world, leaf('<Eat _while="x > 0.6"/>'), 5)
    world.tick(0.1)
    world.agent(ids[3]).blackboard["x"] = 0.0
    world.tick(0.1)
    assert asked == [5, 5]
    assert came == [(ids[3:].tolist(), True, {Result.RUNNING}), ([ids[4]], False, {Result.RUNNING})]
    assert halted == [ids[3]]


def test_a_pure_batch_is_not_asked_for_sleeping_trees():
    world, asked = World(), []
    world.declare_batch("Below", lambda c: asked.append(len(c)) or below(c), BELOW, pure=True)
    ids = crowd(world, leaf('<Below value="{x}"/>'))
    for tick in range(6):
        if tick == 4:
            world.set_column(ids[:3], "x", 9.0)
        world.tick(0.1)
    assert asked == [12, 3]


def test_only_the_chosen_rows_of_a_port_are_written():
    def aim(calls):
        calls.ports.write("goal", (1, 2), where=calls.ports["x"] > 0.5)
        return True

    world = World()
    world.declare_batch("Aim", aim, {"x": float, "goal": Port(Vec3, direction=PortDirection.OUT)})
    ids = crowd(world, leaf('<Aim x="{x}" goal="{goal}"/>'), 2)
    world.tick(0.1)
    assert [world.agent(each).blackboard.get("goal") for each in ids] == [None, (1, 2, 0)]


def test_a_batch_can_test_the_candidates_of_a_query():
    world = World()
    world.declare_batch("East", lambda c: c.ports["at"][:, 0] > 2, {"at": Vec3})
    for x in 1, 3:
        world.create_spot(position=(x, 0))
    test = '<Test><East at="{position(candidate())}"/></Test>'
    query = f'<FindPlace among="spots" radius="9" place="{{to}}">{test}</FindPlace>'
    (agent,) = crowd(world, leaf(query), 1)
    for _ in range(3):
        world.tick(0.1)
    assert world.agent(agent).blackboard["to"] == (3, 0, 0)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda calls: None, "not None"),
        (lambda calls: np.ones(2, bool), "as many results"),
        (lambda calls: np.arange(len(calls)), "other than IDLE"),
        (lambda calls: calls.ports["valeu"], "no port 'valeu'"),
        (lambda calls: calls.ports.write("value", 1), "only for reading"),
        (lambda calls: calls.ports["value"].fill(1), "read-only"),
        (lambda calls: calls.random() < calls.random(), "at most once"),
    ],
)
def test_a_mistake_is_raised_and_fails_the_leaf(function, words):
    world = World()
    world.declare_batch("Odd", function, BELOW)
    ids = crowd(world, leaf('<Odd value="1" _onFailure="total := 7"/>'))
    with pytest.raises(Exception, match=words):
        world.tick(0.1)
    assert set(world.get_column(ids, "total")) == {7}


def test_what_a_batch_cannot_hold_is_refused():
    world = World()
    with pytest.raises(TypeError, match="STRING"):
        world.declare_batch("Say", below, {"text": str})
    world.declare_batch("Below", below, BELOW)
    with pytest.raises(FormatError, match="cannot assign or draw"):
        world.load_tree_text(leaf('<Below value="{random()}"/>'))


def test_senses_in_batches_equal_those_made_and_read_singly():
    singly, batched = World(), World()
    places, ranges = np.random.default_rng(0).random((9, 2)) * 6, np.arange(2.0, 11)
    ids = batched.create_agents(9, position=places, cone={"range": ranges}, sight={}, hearing={})
    batched.add_proximities(ids)
    agents = [singly.agent(each) for each in singly.create_agents(9, position=places)]
    senses = [
        (agent.add_cone(range=reach), agent.add_sight(), agent.add_hearing(), agent.add_proximity())
        for agent, reach in zip(agents, ranges, strict=True)
    ]
    for world in singly, batched:
        world.emit_sounds((0, 0), 4)
        world.tick(0.5)
        world.tick(0.5)
    assert batched.save() == singly.save()
    rays, seen = batched.cone_rays(ids[::-1]), batched.in_sight(ids)
    noises, felt = batched.noises(ids), batched.neighbours(ids)
    beliefs = batched.beliefs(ids)
    assert rays["agent"][0] == ids[-1] and min(map(len, (seen, noises, felt, beliefs))) > 0
    for agent, (cone, sight, _, proximity) in zip(agents, senses, strict=True):
        for name in cone.rays().dtype.names:
            assert np.array_equal(rays[rays["agent"] == agent][name], cone.rays()[name])
        assert seen[seen["agent"] == agent]["body"].tolist() == sight.in_sight()
        believed = beliefs[beliefs["agent"] == agent]["body"].tolist()
        assert believed == [belief.body for belief in agent.beliefs()]
        strengths = noises[noises["agent"] == agent]["strength"].tolist()
        assert strengths == [noise.strength for noise in agent.noises()]
        near = felt[felt["agent"] == agent]["position"].tolist()
        assert near == [list(each.position) for each in proximity.neighbours()]
    assert len(batched.cone_rays([])) == 0


def test_senses_are_made_for_all_or_none():
    world = World()
    ids = world.create_agents(3)
    before = world.save()
    with pytest.raises(ExistsError):
        world.add_cones([*ids, ids[0]])
    with pytest.raises(ArgumentError, match="range"):
        world.add_sights(ids, range=[1, 2, -1])
    assert world.save() == before
