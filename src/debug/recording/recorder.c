#include "debug/recording/facts.h"

#include <string.h>

static void flush(emerge_world *world) {
    emg_recorder *recorder = &world->recorder;
    emg_json *json = &recorder->journal.json;
    bool was_busy = world->busy;
    world->busy = true;
    if (json->failed) {
        recorder->failure = EMERGE_ERROR_OUT_OF_MEMORY;
    } else if (json->bytes.count > 0 &&
               !recorder->sink.write(recorder->sink.context, json->bytes.items,
                                     json->bytes.count)) {
        recorder->failure = EMERGE_ERROR_FILE;
    }
    json->bytes.count = 0;
    world->busy = was_busy;
}

static bool is_writing(const emg_recorder *recorder) {
    return recorder->sink.write && recorder->failure == EMERGE_OK;
}

emerge_status emg_recording_start(emerge_world *world, const emerge_recording_desc *desc,
                                  const emerge_sink *sink) {
    emg_recorder *recorder = &world->recorder;
    recorder->desc = *desc;
    recorder->sink = *sink;
    recorder->journal.json.memory = &world->memory;
    emg_json *json = emg_line_begin(&recorder->journal, "libemerge recording", EMERGE_NONE);
    emg_json_open(json, NULL, '{');
    emg_json_integer(json, "format", EMERGE_RECORDING_FORMAT);
    emg_json_integer(json, "library", emerge_version());
    emg_json_close(json, '}');
    emg_line_end(&recorder->journal);
    flush(world);
    return is_writing(recorder) ? EMERGE_OK : emg_recording_stop(world);
}

emerge_status emg_recording_start_file(emerge_world *world, const emerge_recording_desc *desc,
                                       const char *path) {
    EMG_TRY(emg_file_create(&world->error, path, &world->recorder.file));
    emerge_sink sink = {sizeof sink, world->recorder.file, emg_file_append};
    return emg_recording_start(world, desc, &sink);
}

static void release(emg_recorder *recorder, emg_memory *memory) {
    for (uint32_t slot = 0; slot < recorder->trails.capacity; slot++) {
        emg_free(memory, recorder->trails.items[slot].outcomes.items);
    }
    emg_free(memory, recorder->trails.items);
    emg_journal_free(&recorder->journal);
    emg_file_close(recorder->file);
    *recorder = (emg_recorder){0};
}

emerge_status emg_recording_stop(emerge_world *world) {
    emg_recorder *recorder = &world->recorder;
    if (is_writing(recorder)) {
        emg_json_null(emg_line_begin(&recorder->journal, "end", EMERGE_NONE), NULL);
        emg_line_end(&recorder->journal);
        flush(world);
    }
    emerge_status failure = recorder->failure;
    if (recorder->sink.write) {
        release(recorder, &world->memory);
    }
    if (failure != EMERGE_OK) {
        return EMG_FAIL(&world->error, failure, "the recording broke off: %s",
                        failure == EMERGE_ERROR_FILE ? "it could not be written" : "out of memory");
    }
    return EMERGE_OK;
}

static void write_words(emerge_world *world, const char *topic, emerge_id id, const char *words) {
    emg_journal *journal = &world->recorder.journal;
    emg_json_text(emg_line_begin(journal, topic, id), NULL, words);
    emg_line_end(journal);
    flush(world);
}

void emg_recording_name(emerge_world *world, emerge_id subject, const char *name) {
    if (is_writing(&world->recorder)) {
        write_words(world, "name", subject, name);
    }
}

void emg_recording_note(emerge_world *world, emerge_id body, const char *text) {
    if (emg_recorder_covers(&world->recorder, world->state.ticks)) {
        write_words(world, "note", body, text);
    }
}

// What it holds of another agent or tree is wiped. False if memory ran out.
static bool lay_trail(emerge_world *world, uint32_t slot, const emg_tree *tree) {
    emerge_id agent = emg_agent_at(world, slot)->id;
    if (!EMG_RESERVE(&world->memory, &world->recorder.trails, slot + 1)) {
        return false;
    }
    emg_trail *trail = &world->recorder.trails.items[slot];
    if (!EMG_RESERVE(&world->memory, &trail->outcomes, tree->nodes.count)) {
        return false;
    }
    if (trail->agent != agent || trail->fingerprint != tree->fingerprint) {
        memset(trail->outcomes.items, EMERGE_IDLE, tree->nodes.count);
    }
    trail->agent = agent;
    trail->fingerprint = tree->fingerprint;
    return true;
}

static bool is_recorded(const emerge_world *world, uint32_t slot) {
    return emg_recorder_covers(&world->recorder, world->state.ticks) &&
           emg_agent_at(world, slot)->id && emg_is_watched(world, emg_agent_at(world, slot));
}

void emg_recording_before_tick(emerge_world *world) {
    uint32_t slots = is_writing(&world->recorder) ? world->state.roster.agents.count : 0;
    for (uint32_t slot = 0; slot < slots; slot++) {
        const emg_tree *tree = emg_brain_of(world, slot)->tree;
        if (tree && is_recorded(world, slot) && !lay_trail(world, slot, tree)) {
            world->recorder.failure = EMERGE_ERROR_OUT_OF_MEMORY;
        }
    }
}

uint8_t *emg_recording_trail(const emerge_world *world, uint32_t slot) {
    return is_recorded(world, slot) ? world->recorder.trails.items[slot].outcomes.items : NULL;
}

static void take_frame(emerge_world *world) {
    emg_journal *journal = &world->recorder.journal;
    emg_record_truth(journal, &world->state, &world->names);
    for (uint32_t slot = 0; slot < world->state.roster.agents.count; slot++) {
        if (is_recorded(world, slot)) {
            emg_record_brain(journal, world, slot);
            emg_record_senses(journal, world, slot);
            emg_record_intent(journal, world, slot);
        }
    }
    emg_journal_sweep(journal);
    emg_json *json = emg_line_begin(journal, "frame", EMERGE_NONE);
    emg_json_open(json, NULL, '{');
    emg_json_integer(json, "tick", world->state.ticks);
    emg_json_time(json, "time", world->state.now);
    emg_json_close(json, '}');
    emg_line_end(journal);
}

void emg_recording_after_tick(emerge_world *world) {
    emg_recorder *recorder = &world->recorder;
    if (!emg_recorder_covers(recorder, world->state.ticks)) {
        return;
    }
    emg_record_events(&recorder->journal, world);
    if (recorder->wait == 0 || world->state.ticks == recorder->desc.last_tick) {
        take_frame(world);
        recorder->wait = recorder->desc.period;
    }
    recorder->wait--;
    flush(world);
}
