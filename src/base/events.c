#include "base/events.h"

#include <emerge/blackboard.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void emg_events_free(emg_events *events) {
    emg_free(events->memory, events->records.items);
    emg_free(events->memory, events->texts.items);
}

void emg_events_clear(emg_events *events) {
    events->records.count = 0;
    events->texts.count = 0;
    events->dropped = 0;
    events->faults = 0;
}

static bool make_room(emg_events *events, size_t count, size_t text_size) {
    return EMG_RESERVE(events->memory, &events->records, events->records.count + count) &&
           EMG_RESERVE(events->memory, &events->texts, events->texts.count + text_size);
}

bool emg_events_reserve(emg_events *events, size_t count) {
    return make_room(events, count, count * (EMERGE_MAX_STRING + 1));
}

bool emg_events_force(emg_events *events, const emerge_event *event, const char *text) {
    size_t text_size = text && text[0] ? strlen(text) + 1 : 0;
    if (!make_room(events, 1, text_size)) {
        return false;
    }
    emerge_event *record = &events->records.items[events->records.count++];
    *record = *event;
    record->text = 0;
    if (text_size > 0) {
        record->text = events->texts.count + 1;
        memcpy(events->texts.items + events->texts.count, text, text_size);
        events->texts.count += (uint32_t)text_size;
    }
    return true;
}

static void add_or_drop(emg_events *events, const emerge_event *event, const char *text) {
    if (events->records.count >= events->limit || !emg_events_force(events, event, text)) {
        events->dropped++;
    }
}

void emg_events_raise(emg_events *events, const emerge_event *event, const char *text) {
    events->faults += event->type == EMERGE_EVENT_FAULT;
    add_or_drop(events, event, text);
}

void emg_events_say(emg_events *events, uint32_t type, emerge_id agent, const char *format, ...) {
    char text[EMG_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    emg_events_raise(events, &(emerge_event){.type = type, .agent = agent}, text);
}

void emg_events_merge(emg_events *events, emg_events *from) {
    for (uint32_t i = 0; i < from->records.count; i++) {
        const emerge_event *event = &from->records.items[i];
        add_or_drop(events, event, emg_events_text(from, event));
    }
    events->dropped += from->dropped;
    events->faults += from->faults;
    emg_events_clear(from);
}

const char *emg_events_text(const emg_events *events, const emerge_event *event) {
    bool has_text = event->text > 0 && event->text <= events->texts.count;
    return has_text ? events->texts.items + event->text - 1 : "";
}
