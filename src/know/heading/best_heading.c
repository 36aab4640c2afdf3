#include "know/heading/best_heading.h"

#include "base/cpu.h"

static emerge_heading weigh(const emg_heading_memory *headings, const emg_knowledge *knowledge,
                            const emg_compasses *compasses, emg_time now, emg_vec3 preferred,
                            float inertia) {
    const emg_heading_question question = {.headings = headings,
                                           .compass = emg_compass_of(compasses, headings->bins),
                                           .unit = emg_heading_memory_unit(headings, now),
                                           .radius = knowledge->self.radius,
                                           .inertia = inertia,
                                           .preferred = preferred};
    return EMG_FOR_PATH(emg_weigh_headings, compasses->vector_path)(&question);
}

// A memory that has no bins yet answers as one whose bins are all zero.
EMG_NOINLINE static emerge_heading weigh_blank(const emg_knowledge *knowledge,
                                               const emg_compasses *compasses, emg_time now,
                                               emg_vec3 preferred, float inertia) {
    int16_t zeros[EMERGE_MAX_HEADING_BINS + EMERGE_MAX_HEADING_BINS / EMG_SECTOR] = {0};
    emg_heading_memory blank = knowledge->headings;
    blank.values = zeros;
    blank.halved_at = now;
    return weigh(&blank, knowledge, compasses, now, preferred, inertia);
}

emerge_heading emg_best_heading(const emg_knowledge *knowledge, const emg_compasses *compasses,
                                emg_time now, emg_vec3 preferred, float inertia) {
    if (knowledge->headings.values) {
        return weigh(&knowledge->headings, knowledge, compasses, now, preferred, inertia);
    }
    return knowledge->headings.has_sensor
               ? weigh_blank(knowledge, compasses, now, preferred, inertia)
               : (emerge_heading){.direction = preferred};
}

// A whole turn leaves inertia / (1 + inertia) of the way to go, so the rest falls exponentially.
// This returns how much of such a turn is made in a part of its time. The power is built from
// square roots, which are the same on every platform.
static double share_of_turn(float inertia, emg_time time) {
    const double kept = (double)inertia / (1 + (double)inertia);
    double left = inertia > 0;
    double root = kept;
    for (int bit = 0; bit < 12; bit++) {
        root = sqrt(root);
        time *= 2;
        left *= time >= EMG_TURN_TIME ? root : 1;
        time %= EMG_TURN_TIME;
    }
    return (1 - left) / (1 - kept);
}

emg_vec3 emg_turn_to_best_heading(const emg_knowledge *knowledge, const emg_compasses *compasses,
                                  emg_time now, emg_time elapsed, emg_vec3 heading, float inertia) {
    const int64_t most_turns = 16;
    const int64_t turns = emg_beats(elapsed, EMG_TURN_TIME);
    for (int64_t turn = 0; turn < turns && turn < most_turns; turn++) {
        heading = emg_best_heading(knowledge, compasses, now, heading, inertia).direction;
    }
    if (turns > 0 && !emg_is_overdue(turns * EMG_TURN_TIME, elapsed)) {
        return heading;
    }
    emg_vec3 best = emg_best_heading(knowledge, compasses, now, heading, inertia).direction;
    double angle = emg_atan2((double)emg_cross_z(heading, best), (double)emg_dot(heading, best));
    double share = share_of_turn(inertia, elapsed % EMG_TURN_TIME);
    return share > 0 ? emg_unit_or(emg_turn(heading, angle * share), best) : heading;
}

emerge_heading emg_best_heading_ahead(const emg_knowledge *knowledge,
                                      const emg_compasses *compasses, emg_time now) {
    return emg_best_heading(knowledge, compasses, now, emg_self_facing(&knowledge->self),
                            EMG_USUAL_INERTIA);
}

void emg_best_heading_draw(const emg_knowledge *knowledge, const emg_compasses *compasses,
                           emg_time now, const emg_pen *pen) {
    if (emg_heading_memory_is_in_use(&knowledge->headings)) {
        emg_vec3 centre = knowledge->self.position;
        emg_vec3 best = emg_best_heading_ahead(knowledge, compasses, now).direction;
        emg_draw_arrow(pen, centre, emg_along(centre, best, 2.5F), 0xffffffff);
    }
}
