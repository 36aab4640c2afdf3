// Cover, squads and their foes, for tests.
#ifndef TESTS_SUPPORT_SOLDIERS_H
#define TESTS_SUPPORT_SOLDIERS_H

#include "support/scenery.h"
#include "support/walks.h"

// It faces +x.
emerge_id add_cover(emerge_world *world, float x, float y, float height, float length);

// Of team 1.
emerge_id add_foe(emerge_world *world, float x, float y);

// It faces +x, and notices at once all round within 30 m. Its tree is the behavior tree "S".
emerge_id add_soldier(emerge_world *world, float x, float y, const char *nodes);

emerge_hivemind_desc hivemind_desc(void);
// `members` ends with none.
emerge_id add_hivemind(emerge_world *world, emerge_hivemind_desc desc, const emerge_id *members);

// Ticks by 0.1 s, and moves the agents.
void play(emerge_world *world, float seconds);

emerge_id handle_of(emerge_world *world, emerge_id holder, const char *name);
float metres_between(emerge_world *world, emerge_id body, emerge_vec3 place);

#endif
