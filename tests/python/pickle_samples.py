"""Makes one of everything that pickles. `python -m pickle_samples FILE` writes a release's sample.

The samples name the callbacks below, so those keep their names and their module.
"""

import dataclasses
import io
import pickle
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import libemerge as em
from libemerge import enums, records, replay, sweep
from libemerge.demo import Game

MAIN = """<root BTCPP_format='4' main_tree_to_execute='Main'><include path='part.xml'/>
<BehaviorTree ID='Main'><Parallel><SubTree ID='Part'/><Wave/><Count total='{n}'/></Parallel>
</BehaviorTree></root>"""
PART = "<BehaviorTree ID='Part'><Wait seconds='9'/></BehaviorTree>"
ARCHIVE = {
    "pack/guard.xml": b"""<root BTCPP_format='4'><include path='tree.xml'/>
    <Archetype ID='Guard' brain='Watch' max_speed='3'/></root>""",
    "pack/tree.xml": b"""<BehaviorTree ID='Watch'>
    <Sequence><IsEven number='2'/><CountAll total='{n}'/></Sequence></BehaviorTree>""",
}
DECLARED = "<?xml version='1.0' encoding='{}'?>\n<BehaviorTree ID='{}'><Stop/></BehaviorTree>"

# Each tree has the encoding that its file declares, and the one that it is saved in.
ENCODINGS = {
    "Café 1": ("UTF-16", "utf-8"),
    "Café 2": ("UTF-8", "utf-16"),
    "Café 3": ("UTF-8", "utf-16-be"),
    "Café 4": ("ISO-8859-1", "utf-8-sig"),
    "Café 5": ("ISO-8859-1", "latin-1"),
    "Café 6": ("windows-1252", "utf-8"),
}

calls: list[em.Call] = []
halted: list[em.Agent] = []
batches: list[int] = []


def count(call: em.Call) -> em.Result:
    calls[:] = [call]
    call.memory += call.ports["step"]
    call.ports["total"] = call.memory
    return em.Result.RUNNING


def halt(call: em.Call) -> None:
    halted.append(call.agent)


def wall_at_five(rays: Any) -> Any:
    return np.minimum(rays["length"], 5)


def appraise(agent: em.Agent, body: em.Body) -> float:
    return 1


class OpenGround:
    def find_path(self, query: records.NavigationQuery) -> tuple[em.PathOutcome, Any]:
        return em.PathOutcome.WHOLE, [query.to]

    def find_ground(self, query: records.NavigationQuery) -> em.Vec3:
        return query.to

    def walk(self, query: records.NavigationQuery) -> None:
        return None


class OverLinks(OpenGround):
    def find_route(self, query: records.NavigationQuery) -> tuple[em.PathOutcome, Any]:
        return em.PathOutcome.WHOLE, [(query.to, None)]


def count_all(rows: em.Calls) -> Any:
    rows.memory += 1
    rows.ports["total"] = rows.memory
    return np.full(len(rows), em.Result.RUNNING)


def note_batch(rows: em.Calls) -> None:
    batches.append(len(rows))


def is_even(call: em.Call) -> bool:
    return bool(call.ports["number"] % 2 == 0)


def set_up(folder: Path) -> em.World:
    """Makes a world with every kind of set-up call."""
    world = em.World(seed=3)
    world.declare_entries(energy=float)
    world.declare_enums(FOX=2)
    world.declare_action("Wave", {"times": em.Port(int, 3)})
    ports = {"step": em.Port(int, 2), "total": em.Port(int, direction=em.PortDirection.OUT)}
    world.declare_node("Count", count, ports, halt)
    world.set_raycast(wall_at_five)
    world.set_navigation(OpenGround())
    world.set_appraiser(appraise)
    (folder / "main.xml").write_text(MAIN)
    (folder / "part.xml").write_text(PART)
    world.load_tree(folder / "main.xml")
    world.load_tree_text(DECLARED.format("utf-16", "Text"))
    world.build_tree(em.Element("BehaviorTree", em.Element("Stop"), ID="Built"))
    world.level.load(np.zeros((4, 6)))
    return world


def live_objects(world: em.World) -> dict[str, object]:
    agent = world.create_agent(position=(1, 2), brain=world.tree("Main"), team=1)
    agent.hivemind = world.create_hivemind()
    agent.blackboard["energy"] = 0.5
    senses = [agent.add_cone(), agent.add_sight(), agent.add_hearing(), agent.add_proximity()]
    body = world.create_body(position=(3, 2), team=2)
    agent.plant_belief(body, (3, 2))
    with world.record(io.BytesIO()) as recording:
        world.tick(0.1)
    [ticket] = world.tickets()
    objects = [
        *(world, world.level, world.level.cell((1, 2)), world.terrain, recording),
        *(agent, agent.hivemind, agent.brain, agent.blackboard, agent.nodes()[1], *senses),
        *(body, world.create_spot(position=(2, 1)), agent.belief(body), agent.intent),
        *(ticket, ticket.id, ticket.action, ticket.ports, calls[0]),
        next(event for event in world.events() if event.ticket),
        world.terrain.find_path((0, 0), (3, 0)),
    ]
    return {type(each).__name__: each for each in objects}


def later_objects() -> dict[str, object]:
    """Makes a world with the set-up calls that came with release 1.1, and its new objects."""
    world = em.World(seed=3, max_restore_bytes=10**8)
    total = em.Port(int, direction=em.PortDirection.OUT)
    world.declare_batch("CountAll", count_all, {"total": total}, after=note_batch)
    world.declare_node("IsEven", is_even, {"number": int}, pure=True)
    world.set_navigation(OverLinks())
    world.set_file_reader(ARCHIVE.get)
    world.load_tree("pack/guard.xml")
    action = world.declare_action("Pass")
    agent = world.spawn("Guard", position=(1, 2))
    collector = em.Collector(world)
    world.tick(0.1)
    collector.collect()
    objects = [
        *(world, agent, collector, world.terrain.find_route((0, 0), (3, 0))),
        world.create_link(action=action, to=(0, 5)),
        world.create_door(action=action, left=(8, 0), right=(8, 1), state=em.DoorState.LOCKED),
        world.create_volume(position=(9, 9), area=4),
    ]
    return {type(each).__name__: each for each in objects}


def plain_values(folder: Path) -> list[object]:
    with em.World() as world, world.record(folder / "run.emerge") as recording:
        recording.note("began", world.create_agent())
        world.tick(0.5)
    structs: list[Any] = [kind for kind in vars(records).values() if dataclasses.is_dataclass(kind)]
    choices: list[Any] = [kind for kind in vars(enums).values() if isinstance(kind, type)]
    errors: list[Any] = [em.EmergeError, *em.EmergeError.__subclasses__()]
    return [
        *(em.Vec3(1, 2, 3), em.Direction(0, 1), em.Affinity(tags=2, value=1), em.Port(em.Vec3)),
        *(em.Element("Wait", seconds=1), replay.read(folder / "run.emerge")),
        *(kind(*range(len(dataclasses.fields(kind)))) for kind in structs),
        *(next(iter(kind)) for kind in choices if len(kind)),
        *(kind("refused") for kind in errors),
        *(replay.RecordingError("refused"), sweep.SweepError("refused")),
        sweep.Table("play", ["x"], ["y"], [{"x": 1, "seed": 1, "y": 2, "error": None}]),
        *(sweep.Estimate(1, 0, 2, 3), sweep.Demo("/bin/true", "--seconds=1")),
    ]


def misdeclared_trees(folder: Path) -> list[em.Agent]:
    """Makes an agent for each file that the release loads."""
    world, agents = em.World(), []
    for name, (declared, saved) in ENCODINGS.items():
        (folder / "tree.xml").write_text(DECLARED.format(declared, name), saved)
        try:
            agents.append(world.create_agent(brain=world.load_tree(folder / "tree.xml")))
        except em.FormatError:
            continue
    return agents


def samples(folder: Path) -> dict[str, object]:
    game = Game(seed=5)
    game.run(5)
    return {
        "objects": live_objects(set_up(folder)),
        "later objects": later_objects(),
        "values": plain_values(folder),
        "misdeclared": misdeclared_trees(folder),
        "game": game,
    }


if __name__ == "__main__":
    import pickle_samples  # A pickle must not name the callbacks as those of `__main__`.

    with TemporaryDirectory() as temporary:
        Path(sys.argv[1]).write_bytes(pickle.dumps(pickle_samples.samples(Path(temporary))))
