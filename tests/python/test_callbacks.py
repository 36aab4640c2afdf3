"""Python inside the tick, and worlds in pickles."""

import copy
import gc
import pickle
import shutil
import traceback
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import libemerge as em
from libemerge import Element, Result, World
from libemerge.demo import Game


def running(world, xml, count=1):
    tree = world.load_tree_text(f"<BehaviorTree ID='T'>{xml}</BehaviorTree>")
    return [world.create_agent(brain=tree, position=(0, 3 * i)) for i in range(count)]


def count_up(call):
    call.memory += call.ports["step"]
    call.ports["total"] = call.memory
    call.move((call.random(), 0))
    return Result.RUNNING


COUNTER = {"step": em.Port(int, 2), "total": em.Port(int, direction=em.PortDirection.OUT)}


def test_a_leaf_is_kept_alive_and_has_ports_memory_and_a_halt():
    world, halted = World(), []
    world.declare_node("Count", lambda c: count_up(c), COUNTER, lambda c: halted.append(c.memory))
    gc.collect()
    [agent] = running(world, "<Count total='{sum}'/>")
    for _ in range(3):
        world.tick(0.1)
    assert agent.blackboard["sum"] == 6
    assert 0 < agent.intent.velocity.x < 1
    agent.brain = None
    assert halted == [6]


def test_an_exception_comes_out_of_the_completed_tick_with_its_traceback():
    world, seen = World(), []

    def faulty_leaf(call):
        seen.append(call.agent)
        return 1 / (len(seen) - 1) > 0

    def decorator(call):
        seen_results.append(call.tick_child())
        return seen_results[-1]

    seen_results = []
    world.declare_node("Faulty", faulty_leaf)
    world.declare_node("Around", decorator, kind=em.NodeKind.DECORATOR)
    agents = running(world, "<Around><Faulty/></Around>", 3)
    with pytest.raises(ZeroDivisionError) as caught:
        world.tick(0.1)
    assert traceback.extract_tb(caught.tb)[-1].name == "faulty_leaf"
    assert (seen, world.stats.ticks) == (agents, 1)
    assert seen_results == [Result.FAILURE, Result.SUCCESS, Result.SUCCESS]
    world.tick(0.1)


def interrupt(call):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("leaf", "error"),
    [
        (lambda call: None, TypeError),
        (lambda call: Result.IDLE, TypeError),
        (lambda call: call.world.close(), em.InTickError),
        (lambda call: call.world.tick(0.1), em.InTickError),
        (lambda call: call.agent.destroy(), em.InTickError),
        (interrupt, KeyboardInterrupt),
    ],
)
def test_a_leaf_that_misbehaves_leaves_the_world_whole(leaf, error):
    world = World(threads=2)
    world.declare_node("Leaf", leaf)
    running(world, "<Leaf/>", 200)
    with pytest.raises(error):
        world.tick(0.1)
    assert (world.stats.ticks, world.stats.agents) == (1, 200)


def test_a_call_that_is_kept_goes_stale():
    world, kept = World(), []
    world.declare_node("Leaf", lambda call: not kept.append(call))
    running(world, "<Leaf/>")
    world.tick(0.1)
    with pytest.raises(em.StaleHandleError):
        kept[0].random()


def wall_at_five(rays):
    ahead = rays["direction"][:, 0]
    return np.where(ahead > 0, (5 - rays["origin"][:, 0]) / np.maximum(ahead, 1e-9), np.inf)


def test_a_raycast_backend_hides_a_body_and_its_exception_comes_out():
    world = World()
    sight = world.create_agent().add_sight(notice_time=0)
    near, far = world.create_body(position=(3, 1)), world.create_body(position=(8, 0))
    world.set_raycast(lambda rays: wall_at_five(rays))
    gc.collect()
    world.tick(0.1)
    assert sight.in_sight() == [near]
    assert sight.explain(far).verdict == em.SightVerdict.BLOCKED
    world.set_raycast(lambda rays: (rays["length"], 0.25))
    assert world.terrain.cast_rays((0, 0), (1, 0), [2, 9]).tolist() == [(2, 0.25), (9, 0.25)]
    world.set_raycast(lambda rays: {}["no such wall"])
    with pytest.raises(KeyError, match="no such wall"):
        world.tick(0.1)
    assert world.events(em.EventType.FAULT)
    world.set_raycast(None)
    world.tick(0.1)
    assert set(sight.in_sight()) == {near, far}


class Detour:
    def find_path(self, query):
        return em.PathOutcome.WHOLE, [(0, 4, 0), query.to]

    def find_ground(self, query):
        return None if query.to.x < 0 else query.to

    def walk(self, query):
        return ((1, 0), (-1, 0)) if query.to.x > 1 else None


def test_a_navigation_backend_answers():
    world = World()
    world.set_navigation(Detour())
    terrain = world.terrain
    assert terrain.find_path((0, 0), (3, 4)).length == 7
    assert terrain.find_path((0, 0), (3, 4), max_corners=1).outcome == em.PathOutcome.PARTIAL
    assert (terrain.find_ground((-1, 0)), terrain.find_ground((1, 0))) == (None, (1, 0, 0))
    assert terrain.walk((0, 0), (5, 0)).point == (1, 0, 0)
    assert terrain.walk((0, 0), (0, 5)).outcome == em.PathOutcome.WHOLE


def test_a_navigation_backend_needs_no_walk():
    class Shore:
        def find_path(self, query):
            return em.PathOutcome.NONE, []

        def find_ground(self, query):
            return (min(query.to.x, 2), query.to.y)

    world = World()
    world.set_navigation(Shore())
    stop = world.terrain.walk((0, 0), (5, 0))
    assert (stop.point.x, stop.normal) == (pytest.approx(2), (-1, 0, 0))


def test_an_appraiser_rates_what_a_cone_meets():
    world = World()
    agent, body = world.create_agent(), world.create_body(position=(3, 0), tags=1, user_data=5)
    agent.add_cone(appraised_tags=1)
    world.set_appraiser(lambda _, other: other.settings.user_data)
    world.tick(0.1)
    assert agent.appraisals() == [em.records.Appraisal(body, 5)]
    agent.forget_appraisal()
    assert agent.appraisals() == []


def profiler(mark):
    return SimpleNamespace(begin=partial(mark, "begin"), end=partial(mark, "end"))


def test_a_profiler_hears_each_phase_until_it_is_removed():
    world, marks = World(), []
    world.set_profiler(profiler(lambda *mark: marks.append(mark)))
    gc.collect()
    world.tick(0.1)
    world.set_profiler(None)
    world.tick(0.1)
    assert marks == [(edge, phase) for phase in em.Phase for edge in ("begin", "end")]
    assert all(em.phase_name(phase) == phase.name.lower() for _, phase in marks)


@pytest.mark.parametrize("edge", ["begin", "end"])
@pytest.mark.parametrize("phase", em.Phase)
def test_a_profilers_exception_comes_out_of_a_whole_tick(edge, phase):
    world, marks = World(), []

    def close_world(*mark):
        marks.append(mark)
        if mark == (edge, phase):
            world.close()

    world.set_profiler(profiler(close_world))
    with pytest.raises(em.InTickError):
        world.tick(0.1)
    assert (world.stats.ticks, len(marks)) == (1, 2 * len(em.Phase))


def test_a_pickle_leaves_the_profiler_behind():
    world, marks = World(), []
    world.set_profiler(profiler(lambda *mark: marks.append(mark)))
    twins = [pickle.loads(pickle.dumps(world)), copy.copy(world), copy.deepcopy(world)]
    for twin in twins:
        twin.tick(0.1)
    assert marks == []
    world.tick(0.1)
    assert marks
    assert {twin.hash() for twin in twins} == {world.hash()}


ARCHIVE = {
    "res://ai/main.xml": b"<root BTCPP_format='4'><include path='../part.xml'/>"
    b"<BehaviorTree ID='M'><SubTree ID='P'/></BehaviorTree></root>",
    "res://part.xml": b"<BehaviorTree ID='P'><Stop/></BehaviorTree>",
    "res://yard.map": bytearray(b"type octile\nheight 1\nwidth 2\nmap\n.@\n"),
}


def test_a_file_reader_is_asked_once_for_each_file_until_it_is_removed():
    world, asked = World(), []
    world.set_file_reader(lambda path: asked.append(path) or ARCHIVE.get(path))
    gc.collect()
    world.load_tree("res://ai/./main.xml", include_folder="res://")
    world.level.load_file("res://yard.map")
    assert asked == list(ARCHIVE)
    with pytest.raises(em.FileError, match="res://none: the file reader"):
        world.load_tree("res://none")
    world.set_file_reader(None)
    with pytest.raises(em.FileError, match="no such file"):
        world.load_tree("res://part.xml")


def test_a_file_readers_exception_comes_out_of_the_load():
    world = World()
    world.set_file_reader(lambda _: "text")
    with pytest.raises(TypeError, match="bytes"):
        world.load_tree("a")
    world.set_file_reader(world.load_tree)
    with pytest.raises(em.InTickError):
        world.load_tree("a")


def test_a_pickle_brings_the_trees_of_a_file_reader_and_leaves_it_behind():
    world = World()
    world.set_file_reader(lambda path: ARCHIVE[path])
    world.create_agent().brain = world.load_tree("res://ai/main.xml", include_folder="res://")
    twin = copy.deepcopy(pickle.loads(pickle.dumps(world)))
    assert twin.hash() == world.hash()
    with pytest.raises(em.FileError, match="no such file"):
        twin.load_tree("res://part.xml")


def test_a_pickled_game_goes_on_as_the_original_does():
    game = Game(seed=5)
    stopped = game.run(5)
    twin = pickle.loads(pickle.dumps(game))
    assert twin.intruder.world is twin.world is not game.world
    assert twin.run(90) == game.run(90)
    assert twin.world.hash() == game.world.hash()
    assert game.shots > stopped["shots"]


def test_a_pickle_brings_its_leaves_backends_and_tree_files(tmp_path):
    (tmp_path / "main").mkdir()
    (tmp_path / "part.xml").write_text("<BehaviorTree ID='P'><Count total='{n}'/></BehaviorTree>")
    (tmp_path / "main/main.xml").write_text(
        "<root BTCPP_format='4' main_tree_to_execute='M'><include path='../part.xml'/>"
        "<BehaviorTree ID='M'><Parallel><SubTree ID='P'/><Wave/></Parallel></BehaviorTree></root>"
    )
    world = World(seed=3)
    agent = world.create_agent()
    agent.blackboard["named_first"] = 1  # So that the ids of what follows differ in a copy.
    wave = world.declare_action("Wave")
    world.declare_node("Count", count_up, COUNTER)
    world.set_raycast(wall_at_five)
    agent.brain = tree = world.load_tree(tmp_path / "main/main.xml", include_folder=tmp_path)
    world.build_tree(Element("BehaviorTree", Element("AlwaysSuccess"), ID="Built"))
    world.tick(0.1)
    shutil.rmtree(tmp_path)

    other, its_tree, its_wave = copy.deepcopy(pickle.loads(pickle.dumps((agent, tree, wave))))
    assert other.intent.action == its_wave
    assert other.world.intents()["action"][0] == its_wave.id != wave.id
    assert other.world.tree("Built").nodes()[1].name == "AlwaysSuccess"
    assert other.world.terrain.cast_rays((0, 0), (1, 0), 9)["distance"] == 5
    for each, brain in ((world, tree), (other.world, its_tree)):
        each.create_agent(brain=brain)
        each.tick(0.1)
    assert other.world.hash() == world.hash()


def test_a_pure_callback_is_called_once():
    world = World()
    calls = []
    world.declare_node("Ask", lambda call: calls.append(call.agent) or Result.FAILURE, pure=True)
    agents = running(world, "<Ask/>", 2)
    for _ in range(5):
        world.tick(0.1)
    assert calls == agents


def test_a_leaf_judges_the_candidates_of_a_query():
    def read_light(call):
        call.ports["level"] = call.ports["at"].x / 10
        return True

    world = World()
    level = em.Port(float, direction=em.PortDirection.OUT)
    world.declare_node("ReadLight", read_light, {"at": em.Type.POSITION, "level": level})
    chests = [world.create_spot(position=(x, 0), tags=4) for x in (1, 2, 5)]
    for gold, chest in enumerate(chests):
        chest.blackboard["gold"] = gold
    thief = world.create_agent(brain=world.load_tree(Path(__file__).parent / "trees" / "loot.xml"))
    world.tick(0.1)
    world.tick(0.1)
    assert thief.blackboard["chest"] == chests[1]
