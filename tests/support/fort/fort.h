// The scenes of a `fort` folder, which hold the state that snapshots have had since format 2.
//
// Each scene has a court of its own on one level, so that any of them can be played together.
#ifndef TESTS_SUPPORT_FORT_H
#define TESTS_SUPPORT_FORT_H

#include "support/staging.h"

// A court is 40 by 15 m. These are the first rows.
enum court {
    CROSSINGS = 0,
    CROWDS = 16,
    GROUPS = 32,
    QUERIES = 48,
    MEMORIES = 64,
    MANHUNT = 80,
    CONTROLS = 96,
    ROSTER = 112,
    FORT_ROWS = 128,
    FORT_COLUMNS = 40
};

// A scene is called at each moment, which counts the steps so far. An agent that is added in the
// LAST_SECOND starts at 2.1 s, and the world is saved at 3 s.
enum moment {
    OPENING = 0,
    LAST_SECOND = 20,
    LAST_HALF_SECOND = 25,
    LAST_TICK = 29,
    SAVING = 30
};

// These are the tags and the abilities, as the fort's trees number them.
enum fort_bit {
    CRATE = 1,
    SEARCHED = 2,
    BROKEN = 4,
    CLATTER = 8,
    CLIMBING = 1,
    KEY = 2
};

// `cast` has room for 8 handles, which the scene keeps from one moment to the next.
typedef void fort_scene(emerge_world *world, uint32_t moment, emerge_id *cast);

// Links and doors in use, a queue for a ladder, what is known to be locked or shunned, and areas.
fort_scene cue_crossings;
// A jam in a corridor, a way round bystanders, a gathering, a snag, and a goal out of reach.
fort_scene cue_crowds;
// Followers, a formation, a ring and a flock.
fort_scene cue_groups;
// Position queries that are answered or cut short, lines of fire, and sounds round corners.
fort_scene cue_queries;
// Marks that are held or on their way, recollections, and more bodies than an agent can hold.
fort_scene cue_memories;
// More lost targets than searches, a fallen mate, and messages on their way by radio.
fort_scene cue_manhunt;
// Clean-ups, loops, watched entries, and timers that carry their overshoot.
fort_scene cue_controls;
// Archetypes with overrides, think intervals, idle agents and vacant handles.
fort_scene cue_roster;
// That scene's traveller has something in every part, and is also kept by itself.
emerge_id find_traveller(emerge_world *world);

// Plays scenes until they are to be saved, in a world from open_host().
void play_scenes(emerge_world *world, fort_scene *const *scenes, uint32_t count);

// A way round a bystander who blocks a corridor, which an agent takes some seconds to try.
void stage_detour(emerge_world *world);
// Legs of long paths and paused searches. They need a large level of their own.
void stage_treks(emerge_world *world);

// Plays every scene but the crowds in one world, whose snapshot is under 64 KiB. Close it with
// close_host().
sample_host open_busy_fort(void);

// Adds an agent of an archetype, which faces +x.
emerge_id spawn_at(emerge_world *world, const char *archetype, float x, float y);
// Adds a body of team 1.
emerge_id add_intruder(emerge_world *world, float x, float y);
void build_wall_along(emerge_world *world, uint32_t row, uint32_t first_column, uint32_t columns);

#endif
