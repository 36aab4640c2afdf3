#include "support/fort/fort.h"

enum role {
    WARDEN,
    CHANGED,
    MOVED,
    STOLEN,
    MARKER
};

static void add_warden(emerge_world *world, emerge_id *cast) {
    cast[WARDEN] = add_due(world, "Guard", 2, MEMORIES + 7, 4.1);
    add_sight(world, cast[WARDEN], 0);
    cast[CHANGED] = add_body(world, 6, MEMORIES + 5, CRATE);
    cast[MOVED] = add_body(world, 6, MEMORIES + 7, CRATE);
    cast[STOLEN] = add_body(world, 6, MEMORIES + 9, CRATE);
    build_wall(world, 12, MEMORIES, 15, EMERGE_FULL_WALL);
}

static void meddle(emerge_world *world, const emerge_id *cast) {
    OK(emerge_body_set_tags(world, cast[CHANGED], CRATE | BROKEN));
    place(world, cast[MOVED], 9, MEMORIES + 7);
    OK(emerge_body_destroy(world, cast[STOLEN]));
}

// A report takes 1.5 s, so the marker's mate learns of the mark after the save.
static void add_markers(emerge_world *world, emerge_id *cast) {
    emerge_id squad;
    OK(emerge_hivemind_spawn(world, "SlowSquad", &squad));
    emerge_id crate = add_body(world, 18, MEMORIES + 7, CRATE);
    cast[MARKER] = enlist(world, squad, add_due(world, "Unmarked", 14, MEMORIES + 7, 4));
    emerge_id mate = enlist(world, squad, add_due(world, "Marked", 14, MEMORIES + 9, 3.6));
    OK(emerge_agent_set_always_known(world, set_handle(world, mate, "body", crate), crate, 1));
    add_sight(world, set_handle(world, cast[MARKER], "body", crate), 0);
    OK(emerge_agent_mark(world, cast[MARKER], crate, SEARCHED, 2, 1));
    OK(emerge_agent_mark(world, cast[MARKER], crate, CRATE, 0, 0));
    OK(emerge_hearing_create(world, mate, NULL, NULL));
}

// It has room for two beliefs, and counts five crates.
static void add_counter(emerge_world *world) {
    build_wall(world, 24, MEMORIES, 15, EMERGE_FULL_WALL);
    expect_end(world, spawn_at(world, "Clerk", 26, MEMORIES + 7), 3.85, 4.45);
    for (uint32_t i = 0; i < 5; i++) {
        add_body(world, 31, MEMORIES + 5 + (float)i, CRATE);
    }
}

void cue_memories(emerge_world *world, uint32_t moment, emerge_id *cast) {
    if (moment == OPENING) {
        add_warden(world, cast);
    } else if (moment == LAST_SECOND - 10) {
        face(world, cast[WARDEN], -1, 0);
    } else if (moment == LAST_SECOND - 5) {
        meddle(world, cast);
    } else if (moment == LAST_SECOND) {
        face(world, cast[WARDEN], 1, 0);
        add_markers(world, cast);
        add_counter(world);
    } else if (moment == LAST_TICK) {
        emerge_sound step = {.maker = cast[MARKER],
                             .tags = CLATTER,
                             .position = {14, MEMORIES + 7, 0},
                             .loudness = 4};
        OK(emerge_emit_sounds(world, &step, sizeof step, 1));
    } else if (moment == SAVING) {
        OK(emerge_agent_mark(world, cast[MARKER], cast[MOVED], BROKEN, 9, 1));
    }
}
