#include "sense/senses.h"

void emg_sensors_reset(emg_sensors *sensors, emg_memory *memory) {
    emg_cone_free(&sensors->cone, memory);
    *sensors = (emg_sensors){.serial = sensors->serial};
}

uint32_t emg_sensors_senses(const emg_sensors *sensors) {
    return (sensors->cone.serial ? EMERGE_SENSE_CONE : 0U) |
           (sensors->hearing.serial ? EMERGE_SENSE_HEARING : 0U) |
           (sensors->proximity.serial ? EMERGE_SENSE_PROXIMITY : 0U) |
           (sensors->sight.serial ? EMERGE_SENSE_SIGHT : 0U);
}

void emg_sensors_transfer(emg_sensors *sensors, const emg_knowledge *knowledge,
                          emg_compasses *compasses, emg_stream *stream) {
    const emg_heading_memory *headings = &knowledge->headings;
    emg_cone_transfer(&sensors->cone, headings->bins, stream);
    emg_hearing_transfer(&sensors->hearing, stream);
    emg_proximity_transfer(&sensors->proximity, stream);
    emg_sight_transfer(&sensors->sight, stream);
    if (emg_stream_check(stream, headings->values || !sensors->cone.serial, "cone") &&
        headings->values) {
        emg_stream_allocated(stream, emg_compasses_add(compasses, stream->memory, headings->bins));
    }
}

static bool is_looking(const emg_senser *agent) {
    return agent->thinking && agent->sensors->cone.desc.enabled;
}

// `survey` is NULL unless the agent's cone looks. `next` is the one after it, or itself.
static void sense(const emg_senser *agent, const emg_cone_query *query, const emg_cone_query *next,
                  const emg_sense_workspace *workspace, const emg_scene *scene) {
    const emg_observer *observer = &agent->observer;
    emg_knowledge *knowledge = observer->knowledge;
    emg_feel_self(&knowledge->self, observer->body);
    if (agent->thinking) {
        emg_beliefs_lose_view(&knowledge->beliefs, EMERGE_SENSE_CONE);
    }
    if (query) {
        emg_look(query, next, workspace, scene);
    } else if (is_looking(agent)) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for the cone");
    } else if (agent->thinking && knowledge->headings.values) {
        emg_heading_memory_age(&knowledge->headings, scene->now);
    }
    if (scene->sounds->count > 0) {
        emg_listen(&agent->sensors->hearing, observer, workspace, scene);
    }
    knowledge->neighbours.count = 0;
    if ((scene->senses & EMERGE_SENSE_PROXIMITY) && agent->sensors->proximity.desc.enabled) {
        emg_feel_neighbours(&agent->sensors->proximity.desc, observer, workspace, scene);
    }
    if ((scene->senses & EMERGE_SENSE_SIGHT) && agent->thinking) {
        emg_sight_fall_due(&agent->sensors->sight, scene->now);
    }
    if (agent->thinking) {
        emg_beliefs_fade(&knowledge->beliefs, &observer->learner);
        emg_noises_fade(&knowledge->noises, scene->now, knowledge->beliefs.span);
    }
}

void emg_sense(const emg_senser *agents, uint32_t count, const emg_sense_workspace *workspace,
               const emg_scene *scene) {
    emg_cone_query queries[EMG_SENSING_GROUP];
    uint32_t looking = 0;
    for (const emg_senser *agent = agents; agent < agents + count; agent++) {
        queries[looking].cone = &agent->sensors->cone;
        queries[looking].observer = &agent->observer;
        looking += is_looking(agent);
    }
    bool has_queries = looking > 0 && emg_cone_broad_phase(queries, looking, workspace, scene);
    const emg_cone_query *next = queries;
    for (const emg_senser *agent = agents; agent < agents + count; agent++) {
        const emg_cone_query *own = has_queries && is_looking(agent) ? next++ : NULL;
        sense(agent, own, next < queries + looking ? next : own, workspace, scene);
    }
}
