#include "act/detours.h"

#include "act/arrival.h"
#include "act/avoidance.h"
#include "act/path_planning.h"

#define BERTH 0.1F          // metres by which an agent aims to miss a body
#define MARGIN 0.05F        // metres by which it must miss one to leave it unheeded
#define LEAST_CLOSING 1e-4F // metres, so that rounding puts no tangent in the way
#define SHORT_WAY 2.0F      // metres of a way that is clear if it feels so
#define STANDING 0.2F       // metres a second
#define WEDGED_AFTER (EMG_SECOND / 4)

// With no limits, an agent would walk to and fro between two blocked doors for ever, or round and
// round within a ring of bodies.
enum {
    MOST_DETOURS = 3,
    MOST_QUARTER_TURNS = 6
};

// A skirt is a heading that just clears a row of bodies on one side.
typedef struct skirt {
    emg_vec3 heading;
    const emg_neighbour *last; // the body at that end of the row, as far as the agent feels
    bool has_end;
} skirt;

static bool is_bystander(const emg_mover *mover, const emg_neighbour *other) {
    return other->avoidance.mode == EMG_AVOIDANCE_FIXED && !emg_wants_way(&other->avoidance) &&
           !emg_is_at_goal(mover, other);
}

static const emg_neighbour *nearest_bystander(const emg_mover *mover) {
    const emg_knowledge *knowledge = mover->knowledge;
    for (uint32_t i = 0; i < knowledge->neighbours.count; i++) {
        const emg_neighbour *other = &knowledge->neighbours.items[i];
        if (is_bystander(mover, other)) {
            return other;
        }
    }
    return NULL;
}

// Returns the heading that grazes a body, with `side` 1 to pass left of it and -1 to pass right.
static emg_vec3 tangent_to(const emg_self *self, const emg_neighbour *other, float side) {
    emg_vec3 offset = emg_offset_to(self, other);
    float distance = emg_length(offset);
    emg_vec3 toward = emg_scale(offset, 1 / distance);
    float sine = emg_min((self->radius + other->radius + BERTH) / distance, 1);
    return emg_along(emg_scale(emg_left_of(toward), side * sine), toward, sqrtf(1 - sine * sine));
}

// Returns whether the agent has no room to pass between two bodies.
static bool are_joined(const emg_self *self, const emg_neighbour *a, const emg_neighbour *b) {
    return emg_flat_distance(a->position, b->position) <
           a->radius + b->radius + 2 * (self->radius + MARGIN);
}

// Returns the nearest bystander that the agent would brush within `reach`, or NULL. Given a body to
// be `joined_to`, it looks only at those next to that one in its row.
static const emg_neighbour *first_in_the_way(const emg_mover *mover, emg_vec3 heading, float reach,
                                             const emg_neighbour *joined_to) {
    const emg_knowledge *knowledge = mover->knowledge;
    const emg_self *self = &knowledge->self;
    for (uint32_t i = 0; i < knowledge->neighbours.count; i++) {
        const emg_neighbour *other = &knowledge->neighbours.items[i];
        if (other == joined_to || !is_bystander(mover, other)) {
            continue;
        }
        emg_vec3 offset = emg_offset_to(self, other);
        float along = emg_min(emg_dot(offset, heading), reach);
        if (along > LEAST_CLOSING &&
            emg_distance(offset, emg_scale(heading, along)) <
                self->radius + other->radius + MARGIN &&
            (!joined_to || are_joined(self, joined_to, other))) {
            return other;
        }
    }
    return NULL;
}

// Turns to one side from `first`, and from each body of its row that is then in the way.
static skirt skirt_on(const emg_mover *mover, const emg_neighbour *first, float side, float reach) {
    skirt found;
    const emg_neighbour *next = first;
    uint32_t turns = 0;
    do {
        found.last = next;
        found.heading = tangent_to(&mover->knowledge->self, next, side);
        next = first_in_the_way(mover, found.heading, reach, next);
    } while (next && ++turns < mover->knowledge->neighbours.count);
    found.has_end = !next;
    return found;
}

// Returns whether there is no wall beside the row's end, for one who comes along `heading`.
static bool seems_open(const emg_mover *mover, const skirt *way, emg_vec3 heading, float side) {
    emg_walker walker = emg_mover_walker(mover);
    emg_vec3 beside = emg_along(way->last->position, emg_left_of(heading),
                                side * (mover->knowledge->self.radius + way->last->radius));
    return emg_can_walk(&walker, way->last->position, beside);
}

// A body that stands before the row's end, and apart from it, is passed through the gap between
// them.
static emg_vec3 heading_along(const emg_mover *mover, const skirt *way, float side) {
    const float reach = emg_dot(emg_offset_to(&mover->knowledge->self, way->last), way->heading);
    const emg_neighbour *other = first_in_the_way(mover, way->heading, reach, NULL);
    return other ? skirt_on(mover, other, -side, reach).heading : way->heading;
}

// Returns how many whole right angles lie between two headings, turning to one side: from 0 to 3.
static int quarter_of(emg_vec3 from, emg_vec3 to, float side) {
    const bool is_ahead = emg_dot(from, to) > 0;
    return side * emg_cross_z(from, to) >= 0 ? (is_ahead ? 0 : 1) : (is_ahead ? 3 : 2);
}

static float sign_of(uint8_t side) {
    return side == EMG_PASSES_LEFT ? 1 : -1;
}

// Returns the bystander that stands where the agent last felt its row, or NULL.
static const emg_neighbour *find_anchor(const emg_mover *mover, emg_vec3 anchor) {
    const emg_neighbours *neighbours = &mover->knowledge->neighbours;
    const emg_neighbour *found = NULL;
    float least = mover->knowledge->self.radius + BERTH;
    for (const emg_neighbour *other = neighbours->items; other < EMG_END(neighbours); other++) {
        const float distance = emg_flat_distance(other->position, anchor);
        if (distance < least && is_bystander(mover, other)) {
            least = distance;
            found = other;
        }
    }
    return found;
}

// Sets out along a skirt. Returns false, and notes that side as shut, if the agent is wedged there
// against a wall.
static bool follow(const emg_mover *mover, const skirt *way, uint8_t side, int quarter_turns,
                   emg_vec3 *heading) {
    const emg_self *self = &mover->knowledge->self;
    emg_passing *passing = &mover->actor->route.passing;
    const emg_vec3 along = heading_along(mover, way, sign_of(side));
    emg_walker walker = emg_mover_walker(mover);
    if (emg_is_due(WEDGED_AFTER, mover->actor->held_up_for) &&
        emg_walk(&walker, self->position, emg_along(self->position, along, 2 * BERTH)).outcome !=
            EMERGE_PATH_WHOLE) {
        passing->shut_sides |= side;
        return false;
    }
    *passing =
        (emg_passing){way->last->position, true, side, (uint8_t)quarter_turns, passing->shut_sides};
    *heading = along;
    return true;
}

// An agent that has turned its back on its way may be in a pocket that is deeper than it can feel.
// So it keeps to the row until it has turned back as far, however clear the way seems.
static bool keep_to_row(const emg_mover *mover, emg_passing kept, emg_vec3 *heading) {
    const emg_neighbour *anchor = find_anchor(mover, kept.anchor);
    if (!anchor) {
        return false;
    }
    const float side = sign_of(kept.side);
    const skirt way = skirt_on(mover, anchor, side, INFINITY);
    // A row turns the agent away at a stroke, and lets it turn back only bit by bit.
    const int change = (quarter_of(*heading, way.heading, side) - kept.quarter_turns + 1) & 3;
    const int quarter_turns = kept.quarter_turns + change - 1;
    return way.has_end && quarter_turns > 0 && quarter_turns <= MOST_QUARTER_TURNS &&
           follow(mover, &way, kept.side, quarter_turns, heading);
}

// Takes the side that the agent has kept to, or else the one that turns it less. Walls only seem to
// shut a side from afar, and seem otherwise a step later, so that counts for the first choice
// alone.
static bool go_round(const emg_mover *mover, const emg_neighbour *first, float reach,
                     emg_vec3 *heading) {
    const emg_passing *passing = &mover->actor->route.passing;
    const uint8_t kept = passing->side;
    const bool is_first_choice = kept == EMG_PASSES_NOBODY && !passing->shut_sides;
    const skirt left = skirt_on(mover, first, 1, reach);
    const skirt right = skirt_on(mover, first, -1, reach);
    const bool prefers_left = kept == EMG_PASSES_NOBODY ? emg_dot(left.heading, *heading) >
                                                              emg_dot(right.heading, *heading)
                                                        : kept == EMG_PASSES_LEFT;
    for (int attempt = 0; attempt < 2; attempt++) {
        const uint8_t side = prefers_left == (attempt == 0) ? EMG_PASSES_LEFT : EMG_PASSES_RIGHT;
        const skirt *way = side == EMG_PASSES_LEFT ? &left : &right;
        if (way->has_end && !(passing->shut_sides & side) &&
            (!is_first_choice || seems_open(mover, way, *heading, sign_of(side))) &&
            follow(mover, way, side, quarter_of(*heading, way->heading, sign_of(side)), heading)) {
            return true;
        }
    }
    return false;
}

// An agent that chose its side afresh at each row could be sent to and fro between two pockets. So
// it keeps its side until it is free and has made up the ground that it lost.
emg_vec3 emg_skirt_bystanders(const emg_mover *mover, emg_preferred_motion motion) {
    emg_route *route = &mover->actor->route;
    const emg_passing kept = route->passing;
    const float speed = nearest_bystander(mover) ? emg_length(motion.velocity) : 0;
    const float reach = speed > 0 ? emg_min(speed * motion.seconds_left, motion.distance) : 0;
    emg_vec3 heading = emg_scale(motion.velocity, speed > 0 ? 1 / speed : 0);
    const emg_neighbour *first = speed > 0 ? first_in_the_way(mover, heading, reach, NULL) : NULL;
    route->passing = first || route->headway < 0
                         ? (emg_passing){.side = kept.side, .shut_sides = kept.shut_sides}
                         : (emg_passing){0};
    const bool may_be_in_pocket = kept.quarter_turns > 0 && (first || reach >= SHORT_WAY);
    const bool is_turned = (may_be_in_pocket && keep_to_row(mover, kept, &heading)) ||
                           (first && go_round(mover, first, reach, &heading));
    return is_turned ? emg_scale(heading, speed) : motion.velocity;
}

bool emg_is_skirted(const emg_mover *mover, const emg_neighbour *other) {
    const emg_self *self = &mover->knowledge->self;
    return other->avoidance.mode == EMG_AVOIDANCE_FIXED &&
           emg_move_has_place(mover->actor->move.kind) &&
           emg_length(emg_flat(other->velocity)) < STANDING &&
           emg_flat_distance(self->position, other->position) > self->radius + other->radius;
}

void emg_plan_round_bystanders(const emg_mover *mover) {
    const emg_knowledge *knowledge = mover->knowledge;
    const emg_neighbour *first = nearest_bystander(mover);
    mover->actor->route.passing = (emg_passing){0};
    if (!first || mover->actor->route.detours >= MOST_DETOURS) {
        return;
    }
    mover->actor->route.detours++;
    // One disc covers all who stand with the first, since a wide door may be blocked by several.
    float radius = first->radius;
    for (uint32_t i = 0; i < knowledge->neighbours.count; i++) {
        const emg_neighbour *other = &knowledge->neighbours.items[i];
        float distance = emg_flat_distance(first->position, other->position);
        if (is_bystander(mover, other) &&
            distance - other->radius < radius + 2 * knowledge->self.radius) {
            radius = emg_max(radius, distance + other->radius);
        }
    }
    emg_route_avoid(mover, first->position, radius);
}
