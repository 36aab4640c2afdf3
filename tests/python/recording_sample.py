"""Records a scene with every topic. `python -m recording_sample FILE` writes a format's sample.

It goes through the flight recorder, whose recordings have keyframes besides all that others have.
"""

import sys

from scenes import play

import libemerge as em

LEVEL = """\
......@.....
......@.....
............
......@.....
......@.....
..5...@.....
"""
TREES = """<root BTCPP_format='4'>
<Tag name='CRATE' bit='0'/><Tag name='SEARCHED' bit='1'/><Enum name='KEY' value='4'/>
<Hivemind ID='Watch' search_places='6' grace='0'/>
<Archetype ID='Guard' brain='Patrol' hivemind='Watch' abilities='KEY' think_interval='0.3'>
  <Sight notice_time='0'/><Hearing/><Cone/><Affinity tags='CRATE' value='1'/>
  <Entry name='pay' default='2.5'/>
</Archetype>
<BehaviorTree ID='Patrol'><Sequence>
  <Precondition if='pay > 2 and changed(CRATE) == none'><Wait seconds='0.2'/></Precondition>
  <MoveTo goal='9.5;2.5'/>
</Sequence></BehaviorTree>
<BehaviorTree ID='Escort'><KeepFormation leader='{leader}' shape='column'/></BehaviorTree>
<BehaviorTree ID='Hide'><Sequence>
  <FindCover target='5;5.5' line_of_fire='false'/>
  <FindPlace radius='1' spacing='1'><Distance to='0;0' weight='-1'/><Wait seconds='9'/></FindPlace>
</Sequence></BehaviorTree>
</root>"""


def build_ground(world: em.World) -> em.Door:
    world.level.load(
        [[{"@": em.FULL_WALL, "5": 1.25}.get(c, 0) for c in row] for row in LEVEL.split()]
    )
    world.level.paint(8, 0, 3, columns=2)
    world.create_spot(position=(1.5, 5.5), forward=(1, 0), height=1.25, length=1)
    world.create_volume(position=(10, 5), radius=0.5, area=2)
    world.create_link(action=world.declare_action("Climb"), to=(8, 0.5), abilities=8)
    action = world.declare_action("Open")
    return world.create_door(
        action=action, left=(6.5, 2), right=(6.5, 3), state=em.DoorState.LOCKED, key=4
    )


def record(world: em.World, path: str) -> None:
    world.declare_entries(leader=em.Type.HANDLE)
    world.load_tree_text(TREES, "watch.xml")
    door = build_ground(world)
    guard = world.spawn("Guard", position=(3.5, 2.5))
    escort = world.create_agent(position=(1.5, 2.5), brain=world.tree("Escort"))
    escort.blackboard["leader"] = guard
    escort.set_always_known(guard)
    scout = world.create_agent(position=(1.5, 4.5), brain=world.tree("Hide"))
    crate = world.create_body(position=(5.5, 1.5), tags=world.tags("CRATE"))
    thief = world.create_body(position=(5.5, 3.5), team=1)
    assert guard.hivemind
    guard.hivemind.connect(world.create_hivemind(), 5)
    guard.mark(crate, world.tags("SEARCHED"), seconds=30)

    with world.record(period=2, keep_seconds=4) as flight:
        names = {"Zoë": guard, "Escort": escort, "Scout": scout, "Crate": crate, "Thief": thief}
        for name, subject in (names | {"Gate": door}).items():
            flight.name(subject, name)
        flight.outline([((0, 0), (12, 0))])
        play(world, 2)
        saved = world.save()
        thief.update(position=(11.5, 0.5))
        guard.hurt(5, (0, 2.5))
        flight.note("slips away", thief)
        play(world, 12)
        world.restore(saved)
        world.shift_origin((1, 0, 0))
        play(world, 2)
        flight.write(path)


if __name__ == "__main__":
    with em.World(seed=1) as made:
        record(made, sys.argv[1])
