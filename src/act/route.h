// A move says where a node wants its agent to go, and a route says how the agent is getting there.
#ifndef EMG_ACT_ROUTE_H
#define EMG_ACT_ROUTE_H

#include "act/tickets.h"
#include "base/pen.h"
#include "know/knowledge.h"

typedef enum emg_move_kind {
    EMG_MOVE_NONE,
    EMG_MOVE_ALONG, // `goal` is a velocity
    EMG_MOVE_TO,    // to within `radius` of the goal
    EMG_MOVE_AWAY,  // to beyond `radius` from the goal
    EMG_MOVE_ABOUT  // to a random place within `radius` of the goal
} emg_move_kind;

typedef struct emg_move {
    emg_owner owner;
    uint8_t kind;
    emg_vec3 goal;
    float speed;
    float radius;
    bool takes_nearest; // If it cannot get to the goal, the nearest place will do.
} emg_move;

enum {
    EMG_ROUTE_REQUEST_ID = 90
};

#define EMG_LONGEST_SETBACK 2.0F // metres of headway that a shove can cost

typedef enum emg_progress {
    EMG_UNDER_WAY,
    EMG_ARRIVED,
    EMG_GAVE_UP
} emg_progress;

typedef enum emg_passing_side {
    EMG_PASSES_NOBODY = 0,
    EMG_PASSES_LEFT = 1,
    EMG_PASSES_RIGHT = 2
} emg_passing_side;

// A passing is the way round a row of bystanders.
typedef struct emg_passing {
    emg_vec3 anchor;   // where the body stands that the agent is heading past
    bool is_under_way; // It turned the agent in the last tick.
    uint8_t side;
    uint8_t quarter_turns; // whole right angles by which the row has turned the agent from its way
    uint8_t shut_sides;    // a set of those on which it has been wedged against a wall
} emg_passing;

typedef enum emg_crossing_stage {
    EMG_APPROACHING,
    EMG_QUEUING,  // It stands off until the link has room.
    EMG_ADMITTED, // It has a place on the link, and walks to its start.
    EMG_ON_LINK,  // In this stage and the next the route is handed over.
    EMG_AT_DOOR,
    EMG_AWAITING_DOOR // It stands off while another opens the door.
} emg_crossing_stage;

// A crossing is the passage of a route's first link, or of a door before that.
typedef struct emg_crossing {
    emerge_id link; // or none
    emerge_id door; // that the host is opening, for this agent or the one that it waits for
    emg_time queued_at;
    uint8_t corners_left; // when the link's start is the next
    uint8_t stage;
    uint8_t turns_lost;
} emg_crossing;

// The route is kept apart from the move, so that a node which is overruled on every tick disturbs
// nothing.
typedef struct emg_route {
    emg_owner owner;
    uint8_t kind;
    uint8_t progress;
    uint8_t attempt;     // at choosing a destination
    bool is_handed_over; // to the host, as the owner's ticket
    bool is_partial;
    bool ends_at_goal; // so its last leg can follow a goal that shifts a little
    uint8_t detours;   // how often it has planned round bystanders
    emg_vec3 goal;     // the move's, when it was planned
    emg_vec3 to;
    uint32_t via; // where an unfinished leg ends, as the pathfinder names it
    emg_vec3 last_position;
    emg_vec3 last_goal;
    float goal_speed;    // at which the goal has lately drawn away, smoothed
    float headway;       // metres along the route since `headway_at`
    float lag;           // seconds for which its momentum has lately carried it the wrong way
    float goal_distance; // at `headway_at`, or 0
    float blocked_for;   // seconds for which it has insisted in vain
    float snagged_for;   // seconds for which its body has not followed its intent
    emg_passing passing;
    emg_crossing crossing;
    emg_time waiting_since;
    emg_time review_at; // when it asks whether an edit has opened a shorter way, or 0
    emg_time checked_at;
    emg_time headway_at;
    EMG_ARRAY(emg_vec3) corners; // the next one last
} emg_route;

void emg_move_transfer(emg_move *move, emg_stream *stream);
void emg_route_transfer(emg_route *route, emg_stream *stream);
void emg_route_shift(emg_route *route, emg_vec3 origin);
void emg_route_draw(const emg_route *route, emg_vec3 from, const emg_pen *pen);

// Zeroes the route, but keeps the memory for its corners.
void emg_route_drop(emg_route *route);
// Keeps the move, but not its corners or its place on a link.
void emg_route_forget_path(emg_route *route);
// Returns whether the goal has moved too far for the path to serve.
bool emg_route_is_outdated(const emg_route *route, const emg_move *move, emg_vec3 position);

// Returns the request for the route's path, or NULL.
emg_request *emg_route_request_of(const emg_requests *requests);

static inline bool emg_move_has_place(uint32_t kind) {
    return kind >= EMG_MOVE_TO;
}

// Returns whether there is no move, or one that asks to stand still.
static inline bool emg_move_is_at_rest(const emg_move *move) {
    return move->kind == EMG_MOVE_NONE ||
           (move->kind == EMG_MOVE_ALONG && emg_dot(move->goal, move->goal) == 0);
}

static inline bool emg_has_got_away(const emg_move *move, emg_vec3 position) {
    return move->kind == EMG_MOVE_AWAY && emg_flat_distance(move->goal, position) >= move->radius;
}

// A host may give the middle of a capsule or a point in the air, so a body's height is allowed for.
static inline bool emg_is_level_with_goal(const emg_move *move, const emg_self *self) {
    return move->kind != EMG_MOVE_TO ||
           fabsf(move->goal.z - self->position.z) <= emg_max(self->height, 2) + move->radius;
}

// Returns the length of the rest of the path.
float emg_route_length(const emg_route *route, emg_vec3 from);

// Adds to the headway. An agent that is thrown a long way back need not make all of that up. One
// that goes round bystanders must, or each lap within a ring of them would count.
static inline void emg_route_gain(emg_route *route, float metres) {
    const float least =
        route->passing.is_under_way ? -INFINITY : emg_min(route->headway, -EMG_LONGEST_SETBACK);
    route->headway = emg_max(route->headway + metres, least);
}

static inline bool emg_route_serves(const emg_route *route, const emg_move *move) {
    return route->owner == move->owner && route->kind == move->kind;
}

// Returns whether the host is taking the agent over a link, or opening a door for it.
static inline bool emg_route_is_crossing(const emg_route *route) {
    return route->crossing.stage == EMG_ON_LINK || route->crossing.stage == EMG_AT_DOOR;
}

static inline bool emg_route_is_queuing(const emg_route *route) {
    return route->crossing.stage == EMG_QUEUING || route->crossing.stage == EMG_AWAITING_DOOR;
}

static inline bool emg_route_must_wait(const emg_route *route) {
    return emg_route_is_queuing(route) || emg_route_is_crossing(route);
}

static inline bool emg_route_is_before_link(const emg_route *route) {
    return route->crossing.link && route->corners.count == route->crossing.corners_left;
}

static inline bool emg_route_is_on_last_leg(const emg_route *route) {
    return route->corners.count == 1 && !route->is_partial;
}

#endif
