// Scenes that are staged to be saved in mid-action, in a world from open_host() of a `yard` folder.
#ifndef TESTS_SUPPORT_YARD_H
#define TESTS_SUPPORT_YARD_H

#include "support/samples.h"

// Every built-in node that runs for a while, in a behavior tree and as a state's task.
void stage_nodes(emerge_world *world);
// Paths, looks and choices of cover that their budgets have cut short.
void stage_budgets(emerge_world *world);
// Reports, calls and shared writes on their way, permits, and searches.
void stage_squads(emerge_world *world);
// Moves that are blocked, given up or longer than one path, and questions that have been refused.
void stage_setbacks(emerge_world *world);
// No level, no default setting, vacant slots, and all that a host can do between two ticks.
void stage_host(emerge_world *world);
// An agent whose tree was replaced after the last tick, which is yet to be reported; wide cells.
void stage_reload(emerge_world *world);

#endif
