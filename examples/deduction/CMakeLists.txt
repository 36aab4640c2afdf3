add_demo(deduction trees/habits.xml trees/innocent.xml trees/killer.xml)
