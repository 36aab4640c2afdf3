#include "api/api.h"

#include "base/text.h"
#include "debug/debugger.h"

static const emerge_recording_desc defaults = {
    .every_agent = 1, .period = 1, .sight_reports = 4, .keep_seconds = 30, .keep_bytes = 64000000};

emerge_status emerge_recording_desc_init(emerge_recording_desc *desc, uint32_t size) {
    return emg_api_init_desc(EMG_LAYOUT(emerge_recording_desc), &defaults, desc, size);
}

static const char *validate(const emerge_recording_desc *desc) {
    const emg_rule rules[] = {
        {desc->period >= 1, "period must be at least 1"},
        {desc->last_tick == 0 || desc->last_tick >= desc->first_tick,
         "last_tick must be 0, or at least first_tick"},
        {desc->sight_reports <= EMERGE_MAX_SIGHT_REPORTS,
         "sight_reports must be at most EMERGE_MAX_SIGHT_REPORTS"},
        {desc->keep_seconds > 0 && desc->keep_seconds <= EMERGE_MAX_COORDINATE,
         "keep_seconds must be above 0, and finite"},
        {desc->keep_bytes >= 1, "keep_bytes must be at least 1"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static emerge_status check_start(emerge_world *world, const emerge_recording_desc *given,
                                 emerge_recording_desc *desc) {
    *desc = defaults;
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_recording_desc), given, desc));
    EMG_TRY(emg_api_refuse(world, validate(desc)));
    if (emg_recorder_of(world)) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_EXISTS,
                        "the world is being recorded already; stop that recording first");
    }
    return EMERGE_OK;
}

static emerge_status read_sink(emerge_world *world, const emerge_sink *given, emerge_sink *sink) {
    *sink = (emerge_sink){0};
    EMG_TRY(emg_api_read_table(&world->error, EMG_LAYOUT(emerge_sink), given, sink));
    EMG_REQUIRE(world, sink->write, "the sink or its callback is NULL");
    return EMERGE_OK;
}

emerge_status emerge_recording_start(emerge_world *world, const emerge_recording_desc *desc,
                                     const emerge_sink *sink) {
    EMG_CHANGES(world);
    emerge_recording_desc whole;
    emerge_sink table;
    EMG_TRY(check_start(world, desc, &whole));
    EMG_TRY(read_sink(world, sink, &table));
    return emg_start_recording(world, &whole, &table, NULL);
}

emerge_status emerge_recording_start_file(emerge_world *world, const emerge_recording_desc *desc,
                                          const char *path) {
    EMG_CHANGES(world);
    emerge_recording_desc whole;
    EMG_TRY(check_start(world, desc, &whole));
    EMG_NOT_NULL(world, path);
    return emg_start_recording(world, &whole, NULL, path);
}

emerge_status emerge_recording_start_in_memory(emerge_world *world,
                                               const emerge_recording_desc *desc) {
    EMG_CHANGES(world);
    emerge_recording_desc whole;
    EMG_TRY(check_start(world, desc, &whole));
    return emg_start_recording(world, &whole, NULL, NULL);
}

static emerge_status write_flight(emerge_world *world, const emerge_sink *sink, const char *path) {
    if (!emg_recorder_is_in_memory(emg_recorder_of(world))) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_NOT_FOUND,
                        "there is no flight recorder; start a recording in memory first");
    }
    return emg_recorder_write(emg_recorder_of(world), sink, path);
}

emerge_status emerge_recording_write(emerge_world *world, const emerge_sink *sink) {
    EMG_CHANGES_LOCALLY(world);
    emerge_sink table;
    EMG_TRY(read_sink(world, sink, &table));
    return write_flight(world, &table, NULL);
}

emerge_status emerge_recording_write_file(emerge_world *world, const char *path) {
    EMG_CHANGES_LOCALLY(world);
    EMG_NOT_NULL(world, path);
    return write_flight(world, NULL, path);
}

emerge_status emerge_recording_stop(emerge_world *world) {
    EMG_CHANGES(world);
    return emg_stop_recording(world);
}

static emerge_status check_subject(emerge_world *world, emerge_id subject) {
    emg_spot *spot;
    emg_hivemind *hive;
    emg_body *body;
    const emg_feature *feature;
    switch (emg_id_kind(subject)) {
    case EMG_KIND_LINK:
    case EMG_KIND_DOOR:
    case EMG_KIND_VOLUME:
        return emg_api_feature(world, emg_id_kind(subject), subject, &feature);
    case EMG_KIND_SPOT:
        return emg_api_spot(world, subject, &spot);
    case EMG_KIND_HIVEMIND:
        return emg_api_hivemind(world, subject, &hive);
    default:
        return emg_api_body(world, subject, &body);
    }
}

emerge_status emerge_recording_set_name(emerge_world *world, emerge_id subject, const char *name) {
    EMG_CHANGES_LOCALLY(world);
    EMG_TRY(check_subject(world, subject));
    EMG_TRY(emg_api_check_name(world, name));
    emg_recorder_add_name(emg_recorder_of(world), subject, name);
    return EMERGE_OK;
}

emerge_status emerge_recording_set_outline(emerge_world *world, const emerge_vec3 *points,
                                           uint32_t count) {
    EMG_CHANGES_LOCALLY(world);
    EMG_REQUIRE(world, points || count == 0, "points is NULL");
    if (count > EMERGE_MAX_OUTLINE_POINTS) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "an outline has at most %d points",
                        EMERGE_MAX_OUTLINE_POINTS);
    }
    for (uint32_t i = 0; i < count; i++) {
        EMG_TRY(emg_api_check_vector(world, &points[i], "a point"));
    }
    EMG_REQUIRE(world, count % 2 == 0, "an outline needs two points for each line");
    emg_recorder *recorder = emg_recorder_of(world);
    return !recorder || emg_annotate_outline(&recorder->annotations, &world->memory, points, count,
                                             &world->state.origin)
               ? EMERGE_OK
               : EMG_NO_MEMORY(&world->error);
}

emerge_status emerge_recording_note(emerge_world *world, emerge_id body, const char *text) {
    EMG_CHANGES_LOCALLY(world);
    EMG_TRY(body ? emg_api_check_body_kind(world, body) : EMERGE_OK);
    EMG_NOT_NULL(world, text);
    EMG_REQUIRE(world, emg_is_utf8(text), "the text is not UTF-8");
    emg_recorder_add_note(emg_recorder_of(world), body, text);
    return EMERGE_OK;
}
