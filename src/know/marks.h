// A mark is a set of tags that an agent itself adds to what it believes of a body. Marks are kept
// apart from the beliefs, which they outlive. know/beliefs.h lays them over the perceived tags.
#ifndef EMG_KNOW_MARKS_H
#define EMG_KNOW_MARKS_H

#include "base/by_handle.h"

#include <emerge/mark.h>

typedef struct emg_mark {
    emerge_id body;
    uint64_t tags;      // No other mark on the body has any of these.
    uint64_t perceived; // those of them that the belief would have without the mark
    emg_time made_at;
    emg_time lapses_at; // or EMG_FOREVER
} emg_mark;

// A marking puts tags on a body until a time. One whose time has come takes them off.
typedef struct emg_marking {
    emerge_id body;
    uint64_t tags;
    emg_time lapses_at;
} emg_marking;

#define EMG_AT_ONCE (-EMG_FOREVER)

// All zero is valid and empty.
typedef struct emg_marks {
    emg_mark *items; // by handle
    uint32_t count;
    uint32_t capacity;
    emg_time quiet_until; // No mark lapses before this. It is derived, and 0 is always right.
} emg_marks;

void emg_marking_transfer(emg_marking *marking, emg_stream *stream);
void emg_marks_transfer(emg_marks *marks, emg_stream *stream);

// A duration of 0 never ends.
static inline emg_time emg_lapse_after(float seconds, emg_time now) {
    return seconds > 0 ? now + emg_time_from((double)seconds) : EMG_FOREVER;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define EMG_EACH_MARK_ON(mark, marks, handle)                                                      \
    for (emg_mark *mark = emg_first_mark_on(marks, handle); mark; mark = emg_next_mark(marks, mark))
// NOLINTEND(bugprone-macro-parentheses)

static inline emg_mark *emg_first_mark_on(const emg_marks *marks, emerge_id body) {
    const uint32_t at = EMG_PLACE_BY_HANDLE(marks, body);
    return at < marks->count && marks->items[at].body == body ? &marks->items[at] : NULL;
}

static inline emg_mark *emg_next_mark(const emg_marks *marks, emg_mark *mark) {
    return mark + 1 < marks->items + marks->count && mark[1].body == mark->body ? mark + 1 : NULL;
}

static inline uint64_t emg_marks_on(const emg_marks *marks, emerge_id body) {
    uint64_t tags = 0;
    EMG_EACH_MARK_ON (mark, marks, body) {
        tags |= mark->tags;
    }
    return tags;
}

#endif
