add_demo(shooter maps/arena.map trees/soldier.xml trees/random_search.xml trees/arena_bot.xml
         trees/players.xml)
