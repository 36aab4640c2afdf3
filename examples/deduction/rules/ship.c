#include "deduction/rules/ship.h"

#include <emerge/level.h>
#include <stdbool.h>

const ship_room ship_rooms[] = {
    {"Cafeteria", {22, 2, 13, 11}, 0x4a4f5aff}, {"Engines", {5, 3, 8, 7}, 0x52443cff},
    {"Medbay", {14, 9, 7, 6}, 0x36545aff},      {"Greenhouse", {38, 3, 10, 8}, 0x35513cff},
    {"Reactor", {1, 16, 6, 10}, 0x473c5cff},    {"Laboratory", {13, 18, 9, 6}, 0x3b4c60ff},
    {"Comms", {32, 16, 8, 7}, 0x51404fff},      {"Bridge", {47, 16, 8, 10}, 0x33456aff},
    {"Workshop", {5, 32, 8, 7}, 0x4c4840ff},    {"Electrical", {14, 26, 7, 7}, 0x504f35ff},
    {"Storage", {23, 28, 11, 11}, 0x444a47ff},  {"Quarters", {38, 31, 10, 8}, 0x554044ff},
};

const patch ship_corridors[] = {
    {13, 5, 9, 2},  {16, 7, 2, 2},   {35, 6, 3, 2},   {9, 10, 2, 22}, {7, 20, 2, 2},
    {11, 20, 2, 2}, {22, 20, 5, 2},  {27, 13, 3, 15}, {30, 18, 2, 2}, {42, 11, 2, 20},
    {44, 20, 3, 2}, {13, 35, 10, 2}, {16, 33, 2, 2},  {34, 34, 4, 2},
};

const fixture ship_fixtures[] = {
    {TABLE, {27, 6, 3, 3}},   {TABLE, {22, 11, 2, 2}},  {TABLE, {33, 2, 2, 2}},
    {MACHINE, {5, 5, 3, 3}},  {BED, {14, 11, 2, 1}},    {BED, {14, 14, 2, 1}},
    {PLANTER, {40, 5, 2, 1}}, {PLANTER, {44, 5, 2, 1}}, {PLANTER, {45, 9, 3, 2}},
    {MACHINE, {1, 19, 3, 4}}, {TABLE, {16, 23, 3, 1}},  {MACHINE, {38, 21, 2, 2}},
    {TABLE, {51, 20, 1, 2}},  {TABLE, {7, 35, 2, 2}},   {MACHINE, {14, 29, 4, 1}},
    {CRATE, {27, 32, 2, 2}},  {CRATE, {29, 33, 2, 2}},  {CRATE, {23, 28, 2, 2}},
    {BED, {46, 32, 2, 1}},    {BED, {46, 35, 2, 1}},    {BED, {46, 38, 2, 1}},
};

#define NORTH 0, -1
#define SOUTH 0, 1
#define WEST -1, 0
#define EAST 1, 0

const station ship_stations[] = {
    {"Empty the bins", 4, {24.5F, 2.5F}, {NORTH}},
    {"Descale the kettle", 5, {34.5F, 10.5F}, {EAST}},
    {"Align the thrusters", 7, {10.5F, 3.5F}, {NORTH}},
    {"Top up the coolant", 5, {6.5F, 9.5F}, {SOUTH}},
    {"Take a body scan", 8, {20.5F, 11.5F}, {EAST}},
    {"Count the bandages", 4, {18.5F, 14.5F}, {SOUTH}},
    {"Water the tomatoes", 6, {43.5F, 3.5F}, {NORTH}},
    {"Clean the air filter", 5, {47.5F, 7.5F}, {EAST}},
    {"Reset the control rods", 9, {3.5F, 16.5F}, {NORTH}},
    {"Vent the core", 6, {3.5F, 25.5F}, {SOUTH}},
    {"Sort the samples", 6, {15.5F, 18.5F}, {NORTH}},
    {"Spin the centrifuge", 7, {20.5F, 23.5F}, {SOUTH}},
    {"Tune the antenna", 6, {37.5F, 16.5F}, {NORTH}},
    {"Send the log home", 8, {34.5F, 22.5F}, {SOUTH}},
    {"Plot the course", 7, {54.5F, 18.5F}, {EAST}},
    {"Trim the steering", 4, {54.5F, 23.5F}, {EAST}},
    {"Weld a bracket", 7, {5.5F, 33.5F}, {WEST}},
    {"Charge the drills", 4, {10.5F, 38.5F}, {SOUTH}},
    {"Splice the wires", 6, {15.5F, 26.5F}, {NORTH}},
    {"Change a fuse", 4, {20.5F, 30.5F}, {EAST}},
    {"Check the manifest", 5, {32.5F, 28.5F}, {NORTH}},
    {"Fill the fuel cans", 8, {28.5F, 38.5F}, {SOUTH}},
    {"Fold the laundry", 5, {41.5F, 38.5F}, {SOUTH}},
    {"Mend the shower", 6, {39.5F, 31.5F}, {NORTH}},
};

static void fill(float *heights, patch place, int margin, float height) {
    for (int y = place.y - margin; y < place.y + place.height + margin; y++) {
        for (int x = place.x - margin; x < place.x + place.width + margin; x++) {
            heights[y * SHIP_COLUMNS + x] = height;
        }
    }
}

static void fill_decks(float *heights, int margin, float height) {
    for (int i = 0; i < ROOM_COUNT; i++) {
        fill(heights, ship_rooms[i].floor, margin, height);
    }
    for (int i = 0; i < CORRIDOR_COUNT; i++) {
        fill(heights, ship_corridors[i], margin, height);
    }
}

void build_ship(float *heights) {
    fill(heights, (patch){0, 0, SHIP_COLUMNS, SHIP_ROWS}, 0, EMERGE_FULL_WALL);
    fill_decks(heights, 1, BULKHEAD_HEIGHT);
    fill_decks(heights, 0, 0);
    for (int i = 0; i < FIXTURE_COUNT; i++) {
        const fixture *item = &ship_fixtures[i];
        bool blocks_sight = item->kind == CRATE || item->kind == MACHINE;
        fill(heights, item->place, 0, blocks_sight ? 2.2F : 0.7F);
    }
}

float distance_to_patch(patch place, vec2 position) {
    vec2 nearest = {clamp(position.x, (float)place.x, (float)(place.x + place.width)),
                    clamp(position.y, (float)place.y, (float)(place.y + place.height))};
    return vec2_distance(position, nearest);
}

int room_at(vec2 position) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < ROOM_COUNT && least > 0; i++) {
        float distance = distance_to_patch(ship_rooms[i].floor, position);
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}
