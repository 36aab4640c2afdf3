"""What each release pickled loads, and works."""

import dataclasses
import pickle
from pathlib import Path

import pytest
from pickle_samples import ENCODINGS, batches, halted

import libemerge as em
from libemerge import records, replay, sweep

SAMPLES = Path(__file__).parent / "pickles"
RELEASES = sorted(path.stem for path in SAMPLES.glob("*.pickle"))


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(params=["as stored", "pickled again"])
def sample(request, release):
    loaded = pickle.loads((SAMPLES / f"{release}.pickle").read_bytes())
    return loaded if request.param == "as stored" else pickle.loads(pickle.dumps(loaded))


def test_objects_are_of_todays_classes_and_share_their_world(sample):
    objects = sample["objects"]
    for name in objects.keys() & em.__all__:
        assert type(objects[name]) is getattr(em, name)
    for name in ("Agent", "Body", "Spot", "Hivemind", "Handle", "Tree", "Action", "Call"):
        assert objects[name].world is objects["World"]


def test_handles_and_records_act_on_the_loaded_world(sample):
    objects = sample["objects"]
    agent, ticket = objects["Agent"], objects["Ticket"]
    assert objects["Hivemind"].members() == [agent] == [objects["Call"].agent]
    assert objects["Belief"].body.position == objects["Body"].position == (3, 2, 0)
    assert objects["Spot"].settings.position == (2, 1, 0)
    assert all(objects[name].settings.enabled for name in ("Cone", "Sight", "Hearing", "Proximity"))
    assert objects["Blackboard"]["energy"] == 0.5
    assert agent.brain == objects["Tree"]
    assert objects["Tree"].nodes()[1].name == objects["Node"].name == "Parallel"
    assert agent.tickets() == [ticket] == [objects["Event"].ticket]
    assert ticket.ports["times"] == objects["Ports"]["times"] == 3
    assert agent.intent.action == objects["Intent"].action == objects["Action"]
    assert objects["Level"].heights().shape == (4, 6)
    assert objects["Level"].cell((1, 2)) == objects["Cell"]
    objects["World"].close()
    with pytest.raises(em.ClosedError):
        objects["Recording"].note("too late")


def test_a_world_brings_its_set_up(sample):
    world, agent, terrain = (sample["objects"][name] for name in ("World", "Agent", "Terrain"))
    world.tick(0.1)
    assert agent.blackboard["n"] == 4
    assert terrain.cast_rays((0, 0), (1, 0), 9)["distance"] == 5
    assert terrain.find_path((0, 0), (3, 0)).length == sample["objects"]["Path"].length == 3
    assert [world.tree(name).nodes()[1].name for name in ("Text", "Built")] == ["Stop", "Stop"]
    agent.brain = None
    assert halted.pop().world is world


@pytest.mark.parametrize("release", RELEASES[1:])
def test_a_world_brings_its_archive_its_batches_and_its_ground(sample):
    objects = sample["later objects"]
    world, agent, collector = objects["World"], objects["Agent"], objects["Collector"]
    batches.clear()
    world.tick(0.1)
    collector.collect()
    assert (agent.blackboard["n"], batches) == (2, [1])
    assert (agent.archetype, world.spawn("Guard").max_speed) == ("Guard", 3)
    assert collector.frame().index.tolist() == [0.1, 0.2]
    assert world.terrain.find_route((0, 0), (3, 0)).length == objects["Route"].length == 3
    assert objects["Link"].settings.to == (0, 5, 0)
    assert objects["Link"].settings.action == world.action("Pass")
    assert objects["Door"].state is em.DoorState.LOCKED
    assert objects["Volume"].settings.area == 4


@pytest.mark.parametrize("release", ["1.0"])
def test_a_world_brings_files_that_contradict_their_declarations(sample):
    assert [agent.brain.name for agent in sample["misdeclared"]] == list(ENCODINGS)


def test_a_game_goes_on(sample):
    game = sample["game"]
    assert game.world.stats.time == pytest.approx(5)
    assert game.run(90)["shots"] > 0


def test_plain_values_are_whole(sample):
    values = {type(value): value for value in sample["values"]}
    assert (values[em.Vec3], values[em.Direction]) == ((1, 2, 3), (0, 1, 0))
    assert values[em.Affinity] == em.Affinity(tags=2, value=1)
    assert values[em.Port] == em.Port(em.Vec3)
    assert dataclasses.astuple(values[records.Heading]) == (0, 1, 2)
    assert values[em.Stance] is em.Stance.STAND
    assert str(values[em.NotFoundError]) == "refused"
    assert em.World().build_tree(em.Element("BehaviorTree", values[em.Element], ID="T")).name == "T"
    assert values[replay.Recording].events[0].text == "began"
    assert values[sweep.Table].estimates("y")[1,].mean == 2
    assert str(values[sweep.Demo]) == "true --seconds=1"


@pytest.mark.parametrize("release", ["1.0"])
def test_a_record_gains_the_fields_that_came_later(sample):
    values = [*sample["objects"].values(), *sample["values"]]
    assert [each.think_interval for each in values if type(each) is records.AgentDesc] == [0]
