// These are the questions about the ground that an agent's nodes can ask.
#ifndef EMG_TACTICS_REQUESTS_H
#define EMG_TACTICS_REQUESTS_H

#include "tactics/standing.h"

// A claim reserves a spot, or a hivemind's permit, for as long as the node that owns it runs.
typedef struct emg_claim {
    emg_request request;
    emerge_id spot;
    bool is_given_up; // It counts as answered, so its node goes on, but it holds nothing.
} emg_claim;

// A peek asks where to stand to fire from a cover point.
typedef struct emg_peek {
    emg_request request;
    emerge_id cover;
    emg_vec3 target;
    emg_vec3 place; // the answer
    bool is_out;
} emg_peek;

// A line of fire is tested at a rate, until no node has read it for a while.
typedef struct emg_line_of_fire {
    emg_standing standing; // about the target, or none for a place
    emg_vec3 aim;
    bool is_clear; // the last answer
    // These say what that answer was about.
    uint8_t tested_stance;
    emg_vec3 tested_from;
    emg_vec3 tested_aim;
} emg_line_of_fire;

// The answer to a cover query is a claim with the same owner.
typedef struct emg_cover_query {
    emg_request request;
    emerge_id target; // or none
    emerge_id except;
    uint64_t tags;
    emg_vec3 place; // of the target
    float distance;
    float max_distance;
    bool needs_line_of_fire;
} emg_cover_query;

// A flank check is tested at a rate, while a node asks about a cover point that has suspects.
typedef struct emg_flank_check {
    emg_standing standing; // about the cover
    uint64_t suspects;     // a digest of the threats that are outside its arc
    emerge_id flanker;     // the last answer, or none
    bool is_current;       // That answer was about these suspects.
} emg_flank_check;

// This is the request of a position query. It keeps its last answer while it is asked again.
typedef struct emg_place_answer {
    emg_request request;
    emerge_id found;      // the spot or the body, or none
    emg_time progress_at; // The wait for a backend's path is counted from then.
    emg_vec3 place;
    bool holds_ground;
} emg_place_answer;

// Each row names an emg_request_type. Their ids are from 10 to 49.
#define EMG_TACTICAL_REQUESTS(ROW)                                                                 \
    ROW(emg_claim_request)                                                                         \
    ROW(emg_peek_request)                                                                          \
    ROW(emg_line_of_fire_request)                                                                  \
    ROW(emg_cover_request)                                                                         \
    ROW(emg_flank_request)                                                                         \
    ROW(emg_place_request)

EMG_TACTICAL_REQUESTS(EMG_DECLARE_REQUEST)

#endif
