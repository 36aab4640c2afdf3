#include "debug/recording/facts.h"

// Writes the areas as a flat list of pairs: an area, and how many cells in a row have it.
static void record_paint(emg_journal *journal, const emg_areas *areas, const emg_grid *grid) {
    const size_t count = (size_t)grid->columns * grid->rows;
    emg_json *json = emg_fact_revise(
        journal, EMG_TOPIC_PAINT, EMERGE_NONE,
        emg_hash_add(areas->cells_digest, (uint64_t)grid->columns << 32 | grid->rows));
    if (!json) {
        return;
    }
    emg_json_open(json, NULL, '[');
    for (size_t start = 0, cell = 1; cell <= count; cell++) {
        if (cell == count || areas->cells[cell] != areas->cells[start]) {
            emg_json_integer(json, NULL, areas->cells[start]);
            emg_json_integer(json, NULL, cell - start);
            start = cell;
        }
    }
    emg_json_close(json, ']');
    emg_fact_end(journal);
}

static void write_action(emg_json *json, emerge_id action, const emg_names *names) {
    emg_json_text(json, "action", action ? emg_name_text(names, emg_id_index(action)) : "");
}

static void write_link(emg_json *json, const emerge_link_desc *link, const emg_names *names) {
    emg_json_vector(json, "from", link->from);
    emg_json_vector(json, "to", link->to);
    emg_json_boolean(json, "both_ways", link->both_ways);
    emg_json_boolean(json, "enabled", link->enabled);
    emg_json_bits(json, "abilities", link->abilities);
    write_action(json, link->action, names);
}

static void write_door(emg_json *json, const emerge_door_desc *door, const emg_names *names) {
    emg_json_vector(json, "left", door->left);
    emg_json_vector(json, "right", door->right);
    emg_json_integer(json, "state", door->state);
    emg_json_integer(json, "presumed", door->presumed);
    emg_json_bits(json, "abilities", door->abilities);
    emg_json_bits(json, "key", door->key);
    write_action(json, door->action, names);
}

static void write_volume(emg_json *json, const emerge_volume_desc *volume) {
    emg_json_vector(json, "position", volume->position);
    emg_json_real(json, "radius", volume->radius);
    emg_json_integer(json, "area", volume->area);
}

static void record_feature(emg_journal *journal, const emg_feature *feature,
                           const emg_names *names) {
    const emg_topic topic = (emg_topic)(EMG_TOPIC_LINK + emg_id_kind(feature->id) - EMG_KIND_LINK);
    emg_json *json = emg_fact_begin(journal, topic, feature->id);
    emg_json_open(json, NULL, '{');
    if (topic == EMG_TOPIC_LINK) {
        write_link(json, &feature->link, names);
    } else if (topic == EMG_TOPIC_DOOR) {
        write_door(json, &feature->door, names);
    } else {
        write_volume(json, &feature->volume);
    }
    emg_json_close(json, '}');
    emg_fact_end(journal);
}

void emg_record_features(emg_journal *journal, const emg_state *state, const emg_names *names) {
    if (state->areas.cells_digest != 0) {
        record_paint(journal, &state->areas, &state->grid);
    }
    EMG_EACH_LIVING (index, &state->features.pool) {
        record_feature(journal, &state->features.by_index.items[index], names);
    }
}

static void write_note(emg_json *json, const emg_ground_note *note) {
    emg_json_open(json, NULL, '{');
    emg_json_bits(json, "subject", note->subject);
    emg_json_time(json, "time", note->noted_at);
    if (emg_id_kind(note->subject) == EMG_KIND_DOOR) {
        emg_json_integer(json, "state", emg_noted_state(note));
        emg_json_boolean(json, "jammed", note->is_jammed);
    } else if (!note->subject) {
        emg_json_vector(json, "position", note->position);
        emg_json_real(json, "radius", note->radius);
    }
    emg_json_close(json, '}');
}

void emg_record_navigator(emg_journal *journal, const emerge_world *world, uint32_t slot) {
    const emg_navigator *navigator = &emg_knowledge_of(world, slot)->navigator;
    const emg_crossing *crossing = &emg_actor_of(world, slot)->route.crossing;
    const emerge_id crossed = crossing->door ? crossing->door : crossing->link;
    if (!crossed && navigator->notes.count == 0 && !navigator->abilities &&
        !navigator->walker_kind) {
        return;
    }
    emg_json *json = emg_fact_begin(journal, EMG_TOPIC_GROUND, emg_agent_at(world, slot)->id);
    emg_json_open(json, NULL, '{');
    emg_json_bits(json, "abilities", navigator->abilities);
    emg_json_integer(json, "walker_kind", navigator->walker_kind);
    emg_json_bits(json, "crossing", crossed);
    emg_json_integer(json, "stage", crossing->stage);
    emg_json_open(json, "notes", '[');
    for (uint32_t i = 0; i < navigator->notes.count; i++) {
        write_note(json, &navigator->notes.items[i]);
    }
    emg_json_close(json, ']');
    emg_json_close(json, '}');
    emg_fact_end(journal);
}
