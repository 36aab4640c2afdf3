// An event buffer collects events and their texts, for the host to read after a tick.
#ifndef EMG_BASE_EVENTS_H
#define EMG_BASE_EVENTS_H

#include "base/error.h"
#include "base/memory.h"

#include <emerge/event.h>

typedef struct emg_events {
    emg_memory *memory;
    EMG_ARRAY(emerge_event) records;
    EMG_ARRAY(char) texts; // a record's `text` is its offset here plus 1, or 0 for none
    uint32_t limit;
    uint32_t dropped;
    uint32_t faults;
} emg_events;

void emg_events_free(emg_events *events);
void emg_events_clear(emg_events *events);

// Adds an event, or counts it as dropped. `text` may be NULL.
void emg_events_raise(emg_events *events, const emerge_event *event, const char *text);
// Raises an event of a type that only has an agent and words: a fault or a trace.
void emg_events_say(emg_events *events, uint32_t type, emerge_id agent, const char *format, ...)
    EMG_PRINTF(4);
#define EMG_FAULT(events, agent, ...) emg_events_say(events, EMERGE_EVENT_FAULT, agent, __VA_ARGS__)

// After this, `count` events with texts of up to EMERGE_MAX_STRING bytes can be forced.
bool emg_events_reserve(emg_events *events, size_t count);
// Adds an event even past the limit. Returns false, and counts no drop, if memory ran out.
bool emg_events_force(emg_events *events, const emerge_event *event, const char *text);

// Appends all of `from`, and clears it.
void emg_events_merge(emg_events *events, emg_events *from);
const char *emg_events_text(const emg_events *events, const emerge_event *event);

#endif
