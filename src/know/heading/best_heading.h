// These functions choose the way that an agent should go, from its heading memory.
#ifndef EMG_KNOW_HEADING_BEST_HEADING_H
#define EMG_KNOW_HEADING_BEST_HEADING_H

#include "know/knowledge.h"

#include <emerge/heading.h>

#define EMG_USUAL_INERTIA 0.15F
// Inertia is measured by how far a heading turns in this time.
#define EMG_TURN_TIME (EMG_SECOND / 10)

// `preferred` is level and of length 1. Its pull is `inertia` times the strongest other.
emerge_heading emg_best_heading(const emg_knowledge *knowledge, const emg_compasses *compasses,
                                emg_time now, emg_vec3 preferred, float inertia);

// Returns what `heading` becomes as it turns toward the best for the time `elapsed`.
emg_vec3 emg_turn_to_best_heading(const emg_knowledge *knowledge, const emg_compasses *compasses,
                                  emg_time now, emg_time elapsed, emg_vec3 heading, float inertia);

// Returns the best heading for an agent that prefers the way that it faces.
emerge_heading emg_best_heading_ahead(const emg_knowledge *knowledge,
                                      const emg_compasses *compasses, emg_time now);
void emg_best_heading_draw(const emg_knowledge *knowledge, const emg_compasses *compasses,
                           emg_time now, const emg_pen *pen);

// Each vector path has a function below that answers this question.

typedef struct emg_heading_question {
    const emg_heading_memory *headings;
    const emg_compass *compass;
    float unit; // of the memory's values
    float radius;
    float inertia;
    emg_vec3 preferred;
} emg_heading_question;

emerge_heading emg_weigh_headings_scalar(const emg_heading_question *question);
emerge_heading emg_weigh_headings_128(const emg_heading_question *question);
emerge_heading emg_weigh_headings_avx2(const emg_heading_question *question);

#endif
