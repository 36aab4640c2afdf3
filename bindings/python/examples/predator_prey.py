"""Does vigilance pay? Foxes hunt rabbits that can or cannot see them. Draws predator_prey.png.

The library gives each animal eyes and a mind. Eating, births and deaths are the arrays below.
"""

import argparse

import numpy as np
from matplotlib import pyplot
from numpy.typing import NDArray

from libemerge import World

RABBIT, FOX = 1, 2
SIDE, DT = 70, 0.5
ROOM, BIRTH_RATE = 600, 0.05  # for rabbits; a second
MEAL, HUNGER = 0.3, 0.03  # of a fox's energy; a second
BRAINS = """
<root emerge_format="1">
  <StateTree ID="Rabbit">
    <Affinity tags="FOX" value="-8"/>
    <FollowHeading speed="{count(FOX) > 0 ? 1.6 : 0.5}" wander="1"/>
  </StateTree>
  <StateTree ID="Fox">
    <Affinity tags="RABBIT" value="2"/>
    <FollowHeading speed="1.3" wander="0.6"/>
  </StateTree>
</root>"""


class Meadow:
    def __init__(self, seed: int, vigilant: bool) -> None:
        self.random, self.vigilant = np.random.default_rng(seed), vigilant
        self.world = World(seed=seed)
        self.world.level.load(np.zeros((SIDE, SIDE)))
        self.world.declare_enums(RABBIT=RABBIT, FOX=FOX)
        self.world.load_tree_text(BRAINS)
        self.rabbits = self.bear(RABBIT, self.random.uniform(1, SIDE - 1, (200, 2)))
        self.foxes = self.bear(FOX, self.random.uniform(1, SIDE - 1, (12, 2)))
        self.energy = self.random.uniform(0.5, 1.5, len(self.foxes))

    def bear(self, kind: int, places: NDArray[np.floating]) -> NDArray[np.uint64]:
        return self.world.create_agents(
            len(places),
            position=places,
            forward=self.random.normal(size=(len(places), 2)),
            tags=kind,
            brain=self.world.tree("Fox" if kind == FOX else "Rabbit"),
            heading_bins=64,
            cone={"range": 5, "field_of_view": 4, "tags": 3 if self.vigilant or kind == FOX else 1},
        )

    def places(self, animals: NDArray[np.uint64]) -> NDArray[np.float32]:
        return self.world.poses(animals)["position"]

    def hunt(self) -> None:
        near = self.world.find_bodies(self.places(self.foxes), 0.8, tags=RABBIT)
        near = near[self.random.random(len(near)) < 0.25]
        eaten, first = np.unique(near["body"], return_index=True)
        np.add.at(self.energy, near["area"][first], MEAL)
        self.energy -= HUNGER * DT
        alive = self.energy > 0
        self.world.destroy_bodies(np.concatenate([eaten, self.foxes[~alive]]))
        self.rabbits = np.setdiff1d(self.rabbits, eaten)
        self.foxes, self.energy = self.foxes[alive], self.energy[alive]

    def breed(self) -> None:
        chance = BIRTH_RATE * DT * (1 - len(self.rabbits) / ROOM)
        mothers = self.rabbits[self.random.random(len(self.rabbits)) < chance]
        self.rabbits = np.append(self.rabbits, self.bear(RABBIT, self.places(mothers)))
        fed = self.energy > 2
        self.energy[fed] /= 2
        self.foxes = np.append(self.foxes, self.bear(FOX, self.places(self.foxes[fed])))
        self.energy = np.append(self.energy, self.energy[fed])

    def step(self) -> tuple[int, int]:
        self.world.tick(DT)
        self.world.move_agents(DT)
        self.hunt()
        self.breed()
        return len(self.rabbits), len(self.foxes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    times = np.arange(0, arguments.seconds, DT)
    figure, axes = pyplot.subplots(1, 2, figsize=(9, 3.4), sharey=True, layout="constrained")
    for ax, vigilant in zip(axes, (False, True), strict=True):
        meadows = [Meadow(seed, vigilant) for seed in range(arguments.seeds)]
        counts = np.array([[meadow.step() for _ in times] for meadow in meadows])
        for kind, name in enumerate(("rabbits", "foxes")):
            ax.plot(times, counts[..., kind].T, f"C{kind}", linewidth=1)[0].set_label(name)
        title = "Rabbits that flee foxes" if vigilant else "Rabbits that cannot tell a fox"
        ax.set(title=title, xlabel="seconds")
        print("{}: on average {:.0f} rabbits and {:.0f} foxes".format(title, *counts.mean((0, 1))))
    axes[0].set(ylabel="animals, a line for each seed", ylim=0)
    axes[0].legend()
    figure.savefig("predator_prey.png", dpi=100)


if __name__ == "__main__":
    main()
