#include "debug/recording/facts.h"

static void write_marks(emg_json *json, const emg_marks *marks) {
    emg_json_open(json, "marks", '[');
    for (uint32_t i = 0; i < marks->count; i++) {
        const emg_mark *mark = &marks->items[i];
        emg_json_open(json, NULL, '{');
        emg_json_bits(json, "body", mark->body);
        emg_json_bits(json, "tags", mark->tags);
        emg_json_time(json, "time", mark->made_at);
        if (mark->lapses_at < EMG_FOREVER) {
            emg_json_time(json, "until", mark->lapses_at);
        }
        emg_json_close(json, '}');
    }
    emg_json_close(json, ']');
}

static void write_recollections(emg_json *json, const emg_recollections *all) {
    static const char *const names[EMG_SURPRISE_COUNT] = {"changed", "moved", "missing"};
    emg_json_open(json, "recollections", '[');
    for (uint32_t i = 0; i < all->count; i++) {
        const emg_recollection *one = &all->items[i];
        emg_json_open(json, NULL, '{');
        emg_json_bits(json, "body", one->body);
        emg_json_bits(json, "tags", one->tags);
        emg_json_vector(json, "position", one->position);
        for (emg_surprise surprise = 0; surprise < EMG_SURPRISE_COUNT; surprise++) {
            if (emg_has_surprised(one, surprise)) {
                emg_json_time(json, names[surprise], one->surprised_at[surprise]);
            }
        }
        emg_json_close(json, '}');
    }
    emg_json_close(json, ']');
}

void emg_record_marks(emg_journal *journal, const emg_beliefs *beliefs, emerge_id agent) {
    if (beliefs->marks.count > 0 || beliefs->recollections.count > 0) {
        emg_json *json = emg_fact_begin(journal, EMG_TOPIC_MARKS, agent);
        emg_json_open(json, NULL, '{');
        write_marks(json, &beliefs->marks);
        write_recollections(json, &beliefs->recollections);
        emg_json_close(json, '}');
        emg_fact_end(journal);
    }
}
