// The ship: its rooms, corridors, furniture and task stations. Everyone aboard knows all of it.
#ifndef DEMO_DEDUCTION_RULES_SHIP_H
#define DEMO_DEDUCTION_RULES_SHIP_H

#include "common/maths.h"

enum {
    SHIP_COLUMNS = 56,
    SHIP_ROWS = 42,
    ROOM_COUNT = 12,
    CORRIDOR_COUNT = 14,
    FIXTURE_COUNT = 21,
    STATION_COUNT = 24
};

#define BULKHEAD_HEIGHT 3.0F
#define MEETING_TABLE ((vec2){28.5F, 7.5F})

// A rectangle of cells.
typedef struct patch {
    int x;
    int y;
    int width;
    int height;
} patch;

typedef struct ship_room {
    const char *name;
    patch floor;
    uint32_t color;
} ship_room;

// One sees over all but crates and machines.
typedef enum fixture_kind {
    TABLE,
    BED,
    PLANTER,
    CRATE,
    MACHINE
} fixture_kind;

typedef struct fixture {
    fixture_kind kind;
    patch place;
} fixture;

typedef struct station {
    const char *description;
    float seconds;
    vec2 position;
    vec2 facing;
} station;

extern const ship_room ship_rooms[ROOM_COUNT];
extern const patch ship_corridors[CORRIDOR_COUNT];
extern const fixture ship_fixtures[FIXTURE_COUNT];
extern const station ship_stations[STATION_COUNT];

// Writes the height of each cell, row by row.
void build_ship(float *heights);

// 0 inside it.
float distance_to_patch(patch place, vec2 position);
// The room that a position is in, or for a corridor the nearest.
int room_at(vec2 position);

#endif
