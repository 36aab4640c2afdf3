#include "debug/recording/facts.h"

// Writes the heights as a flat list of pairs: a height, and how many cells in a row have it.
static void write_heights(emg_json *json, const emg_grid *grid) {
    size_t count = (size_t)grid->columns * grid->rows;
    size_t start = 0;
    emg_json_open(json, "heights", '[');
    for (size_t cell = 1; cell <= count; cell++) {
        if (cell == count || grid->heights[cell] != grid->heights[start]) {
            emg_json_real(json, NULL, grid->heights[start]);
            emg_json_integer(json, NULL, cell - start);
            start = cell;
        }
    }
    emg_json_close(json, ']');
}

static void record_level(emg_journal *journal, const emg_grid *grid) {
    emg_json *json = emg_fact_revise(journal, EMG_TOPIC_LEVEL, EMERGE_NONE, emg_grid_hash(grid));
    if (json) {
        emg_json_open(json, NULL, '{');
        emg_json_integer(json, "columns", grid->columns);
        emg_json_integer(json, "rows", grid->rows);
        emg_json_real(json, "cell_size", grid->cell_size);
        emg_json_vector(json, "origin", grid->origin);
        write_heights(json, grid);
        emg_json_close(json, '}');
        emg_line_end(journal);
    }
}

static void record_spot(emg_journal *journal, emerge_id id, const emg_spot *spot) {
    emg_json *json = emg_fact_begin(journal, EMG_TOPIC_SPOT, id);
    emg_json_open(json, NULL, '{');
    emg_json_vector(json, "position", spot->position);
    emg_json_vector(json, "forward", spot->forward);
    emg_json_real(json, "height", spot->height);
    emg_json_real(json, "length", spot->length);
    emg_json_bits(json, "tags", spot->tags);
    emg_json_boolean(json, "enabled", spot->enabled);
    emg_json_close(json, '}');
    emg_fact_end(journal);
}

static void write_target(emg_json *json, const emg_hivemind *hive, const emg_target *target) {
    emg_json_open(json, NULL, '{');
    emg_json_bits(json, "body", target->facts.body);
    emg_json_vector(json, "marker", emg_marker_of(hive, target));
    emg_json_boolean(json, "tracked", target->is_tracked);
    emg_json_boolean(json, "searched", emg_search_for(&hive->searches, target->facts.body) != NULL);
    emg_json_boolean(json, "told", !target->witness);
    emg_json_open(json, "members", '[');
    for (uint32_t i = 0; i < hive->member_count; i++) {
        const emg_duty *duty = &hive->duties[i];
        if (duty->target == target->facts.body) {
            emg_json_open(json, NULL, '{');
            emg_json_bits(json, "agent", hive->members[i]);
            emg_json_text(json, "reason", duty->reason ? duty->reason : "restored");
            emg_json_close(json, '}');
        }
    }
    emg_json_close(json, ']');
    emg_json_close(json, '}');
}

static void write_targets_and_radios(emg_json *json, const emg_hivemind *hive) {
    emg_json_open(json, "targets", '[');
    for (uint32_t i = 0; i < hive->target_count; i++) {
        write_target(json, hive, &hive->targets[i]);
    }
    emg_json_close(json, ']');
    emg_json_open(json, "radios", '[');
    for (uint32_t i = 0; i < hive->radios.count; i++) {
        emg_json_open(json, NULL, '{');
        emg_json_bits(json, "listener", hive->radios.items[i].listener);
        emg_json_real(json, "delay", hive->radios.items[i].delay);
        emg_json_integer(json, "messages", hive->radios.items[i].messages.count);
        emg_json_close(json, '}');
    }
    emg_json_close(json, ']');
}

static void record_hivemind(emg_journal *journal, emerge_id id, const emg_hivemind *hive,
                            const emg_names *names) {
    emg_json *json = emg_fact_begin(journal, EMG_TOPIC_HIVEMIND, id);
    emg_json_open(json, NULL, '{');
    emg_json_integer(json, "alert", hive->alert);
    emg_json_vector(json, "marker", hive->marker);
    emg_json_open(json, "members", '[');
    for (uint32_t i = 0; i < hive->member_count; i++) {
        emg_json_bits(json, NULL, hive->members[i]);
    }
    emg_json_close(json, ']');
    write_targets_and_radios(json, hive);
    emg_json_board(json, "board", &hive->board, names);
    emg_json_close(json, '}');
    emg_fact_end(journal);
}

static void record_body(emg_journal *journal, emerge_id id, const emg_body *body) {
    emg_json *json = emg_fact_begin(journal, EMG_TOPIC_BODY, id);
    emg_json_open(json, NULL, '{');
    emg_json_boolean(json, "agent", body->mind != EMG_NO_MIND);
    emg_json_integer(json, "team", body->team);
    emg_json_bits(json, "tags", body->tags);
    emg_json_real(json, "radius", body->radius);
    emg_json_integer(json, "stance", body->stance);
    emg_json_bits(json, "cover", body->cover);
    emg_json_close(json, '}');
    emg_fact_end(journal);
}

// Poses are the bulk of most recordings, so their fields have no names.
static void record_pose(emg_journal *journal, emerge_id id, const emg_body *body) {
    emg_json *json = emg_fact_begin(journal, EMG_TOPIC_POSE, id);
    emg_json_open(json, NULL, '[');
    emg_json_vector(json, NULL, body->position);
    emg_json_vector(json, NULL, body->gaze);
    emg_json_close(json, ']');
    emg_fact_end(journal);
}

void emg_record_truth(emg_journal *journal, const emg_state *state, const emg_names *names) {
    if (state->grid.heights) {
        record_level(journal, &state->grid);
    }
    for (uint32_t i = 0; i < state->spots.pool.ids.count; i++) {
        emerge_id id = emg_pool_at(&state->spots.pool, i);
        if (id) {
            record_spot(journal, id, &state->spots.by_index.items[i]);
        }
    }
    for (uint32_t i = 0; i < state->hiveminds.pool.ids.count; i++) {
        emerge_id id = emg_pool_at(&state->hiveminds.pool, i);
        if (id) {
            record_hivemind(journal, id, &state->hiveminds.by_index.items[i], names);
        }
    }
    for (uint32_t i = 0; i < state->bodies.pool.ids.count; i++) {
        emerge_id id = emg_pool_at(&state->bodies.pool, i);
        if (id) {
            record_body(journal, id, &state->bodies.items[i]);
            record_pose(journal, id, &state->bodies.items[i]);
        }
    }
}

static bool is_of_interest(const emerge_world *world, const emerge_event *event, bool every_agent) {
    if (event->type == EMERGE_EVENT_FAULT || !emg_id_is_body(event->agent)) {
        return true;
    }
    const emg_body *body = emg_bodies_find(&world->state.bodies, event->agent);
    return body ? emg_is_watched(world, emg_agent_at(world, body->mind)) : every_agent;
}

void emg_record_events(emg_journal *journal, const emerge_world *world, bool every_agent) {
    for (uint32_t i = 0; i < world->events.records.count; i++) {
        const emerge_event *event = &world->events.records.items[i];
        if (is_of_interest(world, event, every_agent)) {
            emg_json *json = emg_line_begin(journal, "event", event->agent);
            emg_json_open(json, NULL, '{');
            emg_json_integer(json, "type", event->type);
            emg_json_text(json, "text", emg_events_text(&world->events, event));
            emg_json_bits(json, "other", event->other);
            emg_json_vector(json, "position", event->position);
            emg_json_real(json, "value", event->value);
            emg_json_close(json, '}');
            emg_line_end(journal);
        }
    }
}
