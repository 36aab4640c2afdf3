#include "know/marks.h"

void emg_marking_transfer(emg_marking *marking, emg_stream *stream) {
    emg_stream_handle(stream, &marking->body);
    emg_stream_u64(stream, &marking->tags);
    emg_stream_time(stream, &marking->lapses_at);
}

void emg_marks_transfer(emg_marks *marks, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, marks, EMERGE_MAX_MARKS);
    for (uint32_t i = 0; i < marks->count; i++) {
        emg_mark *mark = &marks->items[i];
        emg_stream_handle(stream, &mark->body);
        emg_stream_u64(stream, &mark->tags);
        emg_stream_u64(stream, &mark->perceived);
        emg_stream_time(stream, &mark->made_at);
        emg_stream_time(stream, &mark->lapses_at);
        emg_stream_check(stream, mark->tags && !(mark->perceived & ~mark->tags), "mark");
    }
    EMG_STREAM_ORDER(stream, marks, true);
}
