#include "act/station_keeping.h"
#include "debug/recording/facts.h"

static void write_way(emg_json *json, const emg_route *route, emg_vec3 destination) {
    emg_json_vector(json, "destination", destination);
    emg_json_open(json, "path", '[');
    for (uint32_t i = route->corners.count; i > 0; i--) {
        emg_json_vector(json, NULL, route->corners.items[i - 1]);
    }
    emg_json_close(json, ']');
}

static void write_slot(emg_json *json, const emg_station *station) {
    static const char *const formations[] = {"wedge", "line", "column", "file", "ring"};
    static const char *const manners[] = {[EMG_MANNER_OPEN] = "open",
                                          [EMG_MANNER_DOUBLE_FILE] = "in double file",
                                          [EMG_MANNER_SINGLE_FILE] = "in single file",
                                          [EMG_MANNER_STEPPING_ASIDE] = "stepping aside",
                                          [EMG_MANNER_SEEKING] = "seeking"};
    emg_json_open(json, "slot", '{');
    emg_json_bits(json, "anchor", station->anchor);
    emg_json_text(json, "formation", formations[station->formation]);
    emg_json_integer(json, "number", station->slot);
    emg_json_integer(json, "members", station->members);
    emg_json_text(json, "manner", manners[station->manner]);
    emg_json_vector(json, "place", station->place);
    emg_json_close(json, '}');
}

static void record_intent(emg_journal *journal, const emerge_world *world, uint32_t slot) {
    emerge_intent intent;
    emg_intent_of(world, slot, &intent);
    emg_json *json = emg_fact_begin(journal, EMG_TOPIC_INTENT, intent.agent);
    emg_json_open(json, NULL, '{');
    emg_json_vector(json, "velocity", intent.velocity);
    if (intent.flags & EMERGE_INTENT_DESTINATION) {
        write_way(json, &emg_actor_of(world, slot)->route, intent.destination);
    }
    if (intent.flags & EMERGE_INTENT_LOOK) {
        emg_json_vector(json, "look_at", intent.look_at);
    }
    const emg_station *station =
        emg_requests_first(emg_requests_of(world, slot), &emg_station_request);
    if (station && station->manner != EMG_MANNER_NONE) {
        write_slot(json, station);
    }
    if (intent.action) {
        emg_json_text(json, "action", emg_name_text(&world->names, emg_id_index(intent.action)));
        emg_json_bits(json, "target", intent.target);
    }
    emg_json_close(json, '}');
    emg_fact_end(journal);
}

void emg_record_intent(emg_journal *journal, const emerge_world *world, uint32_t slot) {
    record_intent(journal, world, slot);
    emg_record_places(journal, emg_tactics_of(world, slot), emg_agent_at(world, slot)->id);
}
