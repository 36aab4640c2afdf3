"""Plays the demo until the guards open fire, and draws what they all know into yard.png."""

from matplotlib import pyplot

from libemerge.demo import Game

game = Game(seed=1)
while not (game.shots or game.escaped):
    game.step()
for guard in game.guards:
    print(guard, guard.sight.explain(game.intruder).verdict.name)
game.world.plot(ax=pyplot.subplots(figsize=(9, 5.7), layout="constrained")[1])
pyplot.savefig("yard.png", dpi=100)
