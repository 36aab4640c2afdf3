"""A tree written in Python, with a leaf that is a function and an action that the host performs."""

from libemerge import Call, Element, World


def is_hungry(call: Call) -> bool:
    return bool(call.agent.blackboard["hunger"] > call.ports["above"])


with World() as world:
    world.declare_node("IsHungry", is_hungry, ports={"above": float})
    world.declare_action("Eat", ports={"dish": str})
    meal = Element("Sequence", Element("IsHungry", above=0.5), Element("Eat", dish="soup"))
    cook = world.create_agent(brain=world.build_tree(Element("BehaviorTree", meal, ID="Cook")))
    cook.blackboard["hunger"] = 0.0
    for second in range(8):
        cook.blackboard["hunger"] += 0.2
        world.tick(1)
        for ticket in cook.tickets():
            print(f"At {second} s the cook eats {ticket.ports['dish']}.")
            cook.blackboard["hunger"] = 0
            ticket.finish()
