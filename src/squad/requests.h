// These are the things that a member's nodes can ask of its hivemind.
#ifndef EMG_SQUAD_REQUESTS_H
#define EMG_SQUAD_REQUESTS_H

#include "know/marks.h"
#include "tactics/claims.h"

#include <emerge/hivemind.h>

// An assignment is the place that a member is to search.
typedef struct emg_assignment {
    emg_request request;
    uint32_t search; // the number of the search that `place` is in
    uint32_t place;
    float likelihood; // of the place when it was handed out
    bool is_missed;   // The member gives it back because it could not get there.
    bool is_lent;     // The member's own search had no place for it.
} emg_assignment;

typedef struct emg_bark_order {
    emg_request request;
    char name[EMERGE_MAX_CALL + 1];
} emg_bark_order;

typedef struct emg_marking_order {
    emg_request request;
    emg_marking marking;
} emg_marking_order;

typedef struct emg_alarm {
    emg_request request;
    uint32_t alert;
    emg_vec3 place;
    bool is_radioed;
} emg_alarm;

// Each row names an emg_request_type. Their ids are from 50 to 89. A permit is an emg_claim, and
// emg_searched_request gives back an assignment that the member has reached or cannot reach.
#define EMG_SQUAD_REQUESTS(ROW)                                                                    \
    ROW(emg_permit_request)                                                                        \
    ROW(emg_searched_request)                                                                      \
    ROW(emg_assignment_request)                                                                    \
    ROW(emg_bark_request)                                                                          \
    ROW(emg_marking_request)                                                                       \
    ROW(emg_alarm_request)

EMG_SQUAD_REQUESTS(EMG_DECLARE_REQUEST)

#endif
