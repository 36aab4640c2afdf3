"""What a user writes without a thought does what it seems to, or raises with the cause."""

import pickle

import numpy as np
import pytest

import libemerge as em
from libemerge import Direction, DoorState, EventType, Result, Stance, Vec3, World

pytestmark = pytest.mark.filterwarnings("error")

HUNGRY = "<BehaviorTree ID='Hen'><ScriptCondition code='energy > 1'/></BehaviorTree>"


@pytest.fixture
def world():
    with World() as made:
        yield made


def brain(world, nodes):
    return world.load_tree_text(f"<BehaviorTree ID='T'>{nodes}</BehaviorTree>")


def watch(world):
    guard = world.create_agent(position=(1.5, 2.5))
    guard.add_sight(notice_time=0)
    foe = world.create_body(position=(7.5, 2.5), team=1)
    world.tick(0.1)
    return guard.belief(foe)


def test_a_fault_warns_once_at_the_callers_line(world):
    world.declare_entries(energy=float)
    world.create_agents(5000, brain=world.load_tree_text(HUNGRY, "hen.xml"))
    with pytest.warns(em.FaultWarning) as heard:
        for _ in range(3):
            world.tick(0.1)
    said = [(str(each.message), each.filename) for each in heard]
    assert said == [("hen.xml:1: ScriptCondition: 'energy' is not set", __file__)]


def test_the_faults_of_many_lines_do_not_flood(world):
    world.declare_entries(energy=float)
    lines = "<ScriptCondition code='energy > 1'/>\n" * 30
    world.create_agent(brain=brain(world, f"<Fallback>{lines}</Fallback>"))
    with pytest.warns(em.FaultWarning) as heard:
        world.tick(0.1)
    assert len(heard) == 20
    assert "further faults" in str(heard[-1].message)


def test_a_log_hears_faults_in_place_of_the_warning():
    heard = []
    world = World(log=heard.append)
    world.declare_entries(energy=float)
    world.create_agents(2, brain=world.load_tree_text(HUNGRY))
    world.tick(0.1)
    assert len(heard) == 2


def test_a_refusal_that_a_leaf_catches_is_no_fault(world):
    def leaf(call):
        with pytest.raises(em.InTickError):
            call.agent.destroy()
        return True

    world.declare_node("Leaf", leaf)
    world.create_agent(brain=brain(world, "<Leaf/>"))
    world.tick(0.1)


def test_a_misspelt_entry_warns_once(world):
    world.declare_entries(energy=float, slot1=int, **{"squad.morale": float})
    hen = world.create_agent(brain=brain(world, "<Script code='hunger := 1'/>"))
    for name in ("energy", "hunger", "slot2", "mine_x", "mine_y"):
        hen.blackboard[name] = 1
    for slip, meant in {"enrgy": "energy", "Energy": "energy", "hungre": "hunger"}.items():
        with pytest.warns(em.SpellingWarning, match=f"did you mean '{meant}'"):
            hen.blackboard[slip] = 2
        hen.blackboard[slip] = 3
    with pytest.warns(em.SpellingWarning, match="'energy'"):
        world.set_column([hen], "enregy", 1.0)
    with pytest.warns(em.SpellingWarning, match="'morale'"):
        world.create_hivemind().blackboard["moral"] = 1.0


def test_a_list_changes_its_entry_as_in_a_dict(world):
    entries = world.create_agent().blackboard
    entries["route"] = [(0, 0)]
    entries["route"].append((1, 1))
    route = entries["route"]
    route.append((0.1, 2))
    assert route.pop(0) == (0, 0, 0)
    entries["route"] += [(3, 3)]
    assert [place.y for place in entries["route"]] == [1, 2, 3]
    route.clear()  # The entry has moved on from this list.
    pickle.loads(pickle.dumps(entries["route"])).clear()
    assert len(entries["route"]) == 3


def test_true_is_a_full_wall(world):
    walls = np.zeros((5, 9), bool)
    walls[:, 4] = True
    world.level.load(walls)
    assert watch(world) is None
    world.level.set_height(0, 0, True)
    assert world.level.height(0, 0) == world.level.height(4, 0) == em.FULL_WALL


def test_no_seed_is_a_fresh_one_that_can_be_repeated():
    first, second = World(seed=None), World(seed=None)
    assert first.hash() != second.hash()
    assert World(seed=first.seed).hash() == first.hash()
    assert pickle.loads(pickle.dumps(first)).seed == first.seed


def test_vectors_add_and_scale():
    place, way = Vec3(1, 2, 3), Direction(1, 0)
    assert place + (1, 1, 0) == (1, 1) + place == place + [1, 1] == (2, 3, 3)  # noqa: RUF005
    assert (place - way, (1, 1) - place, -place) == ((0, 2, 3), (0, -1, -3), (-1, -2, -3))
    assert place * 2 == 2 * place == place / 0.5 == (2, 4, 6)
    assert (place + np.ones(3)).tolist() == [2, 3, 4]
    kinds = [type(each) for each in (way * 2, way + way, way + place, place + way, place - place)]
    assert kinds == [Direction, Direction, Vec3, Vec3, Vec3]
    numbers = [0]
    numbers += place
    assert numbers == [0, 1, 2, 3]


def test_a_name_stands_for_its_member(world):
    watch(world)
    assert len(world.events("SEEN")) == 1
    assert world.events("SEEN") == world.events(EventType.SEEN)
    body = world.create_body(stance="crouch")
    assert body.stance == Stance.CROUCH
    body.stance = "STAND"
    assert body.stance == Stance.STAND


@pytest.mark.parametrize("in_batch", [False, True])
@pytest.mark.parametrize("result", [Result.SUCCESS, Result.FAILURE])
def test_a_ticket_ends_with_the_result_that_it_is_given(world, result, in_batch):
    world.declare_action("Act")
    nodes = "<Sequence><Act/><Script code='done := true'/><Wait seconds='9'/></Sequence>"
    agent = world.create_agent(brain=brain(world, nodes))
    world.tick(0.1)
    if in_batch:
        world.finish_tickets(world.tickets(), [result])
    else:
        world.tickets()[0].finish(result)
    world.tick(0.1)
    assert ("done" in agent.blackboard) == (result == Result.SUCCESS)


def misspell_memory(world):
    world.declare_node("Leaf", lambda call: setattr(call, "memroy", 1) or True)
    world.create_agent(brain=brain(world, "<Leaf/>"))
    world.tick(0.1)


def answer_rays_with_bools(world):
    world.set_raycast(lambda rays: rays["length"] > 0)
    world.terrain.cast_rays((0, 0), (1, 0), 5)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda w: setattr(w.level, "cell_size", 16), r"no 'cell_size' to set.*load\(\)"),
        (lambda w: setattr(w.terrain, "cost", 2), "no 'cost' to set"),
        (lambda w: setattr(w.create_agent().blackboard, "energy", 1), r"written with \[\]"),
        (lambda w: setattr(w, "seed", 1), "'seed' is fixed"),
        (lambda w: setattr(w, "log", print), "'log' is fixed"),
        (lambda w: setattr(w, "time", 0), "'time'.*no setter"),
        (lambda w: setattr(Direction(1, 0), "length", 2), "length"),
        (misspell_memory, "memroy"),
        (lambda w: w.events("SEN"), "no EventType 'SEN'; there are .*SEEN"),
        (lambda w: w.events([EventType.SEEN]), "not a valid EventType"),
        (lambda w: w.events(Stance.CROUCH), "member of EventType"),
        (lambda w: w.events(EventType.SEEN | EventType.FAULT), "no flags"),
        (lambda w: w.create_body(stance=DoorState.OPEN), "member of Stance"),
        (lambda w: w.create_bodies(2, stance=[Stance.STAND, DoorState.OPEN]), "member of Stance"),
        (lambda w: w.create_door(state=True), "member of DoorState"),
        (lambda w: w.set_team_attitude(0, 1, em.Alert(1)), "member of Attitude"),
        (lambda w: w.create_spot(enabled=DoorState.OPEN), "True or False"),
        (lambda w: w.create_bodies(2, team=None), "team: .* not None"),
        (lambda w: w.create_body(team=1.5), "team: .* not 1.5"),
        (lambda w: w.create_bodies(2.5), "float"),
        (lambda w: w.create_body(position={3, 1}), "in order"),
        (lambda w: w.set_column([w.create_agent()], "on", ["false"], bool), "True or False"),
        (lambda w: Vec3(1, 2) + (1,), "2 or 3 numbers"),  # noqa: RUF005
        (answer_rays_with_bools, "not which hit"),
    ],
)
def test_a_slip_raises_with_its_cause(world, slip, cause):
    with pytest.raises((AttributeError, TypeError, ValueError), match=cause):
        slip(world)


def test_a_world_keeps_attributes_of_the_programs_own(world):
    world.score = 3
    assert world.score == 3
