add_demo(predators trees/habits.xml trees/prey.xml trees/predator.xml)
