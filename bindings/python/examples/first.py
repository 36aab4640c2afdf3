"""A rabbit that is told nothing finds a carrot with its eyes."""

from libemerge import World

BRAIN = """
<StateTree ID="Rabbit">
  <Affinity tags="CARROT" value="1"/>
  <FollowHeading speed="2"/>
</StateTree>"""

with World() as world:
    world.declare_enums(CARROT=1)
    world.create_body(position=(8, 6), tags=1)
    rabbit = world.create_agent(brain=world.load_tree_text(BRAIN))
    rabbit.add_cone(range=20)
    for _ in range(50):
        world.tick(0.1)
        world.move_agents(0.1)
    print(f"The rabbit is at {rabbit.position.x:.0f}, {rabbit.position.y:.0f}.")
