#include "api/api.h"
#include "know/marking.h"
#include "squad/shared_marks.h"

// The mail is the first to change, since that is easily undone.
static emerge_status apply(emerge_world *world, uint32_t slot, const emg_marking *marking,
                           bool shares) {
    emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    emg_hivemind *hive = shares ? emg_hivemind_of(&world->state, slot) : NULL;
    if (hive && hive->mail.markings.count == EMG_MAX_REPORTS) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_LIMIT, "%d marks are on their way already",
                        EMG_MAX_REPORTS);
    }
    if (hive &&
        !emg_send_marking(hive, &world->memory, &knowledge->self, marking, world->state.now)) {
        return EMG_NO_MEMORY(&world->error);
    }
    if (emg_apply_marking(&knowledge->beliefs, &world->memory, marking, world->state.now)) {
        return EMERGE_OK;
    }
    if (hive) {
        hive->mail.markings.count--;
    }
    return EMG_NO_MEMORY(&world->error);
}

emerge_status emerge_agent_mark(emerge_world *world, emerge_id agent, emerge_id body, uint64_t tags,
                                float seconds, uint32_t share) {
    EMG_CHANGES_AGENT(world, agent);
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    EMG_TRY(emg_api_check_body_kind(world, body));
    EMG_REQUIRE(world, body != agent, "only another body can have a mark");
    EMG_REQUIRE(world, emg_is_size(seconds), "seconds must be from 0 to a million");
    const emg_marking marking = {body, tags, emg_lapse_after(seconds, world->state.now)};
    return apply(world, slot, &marking, share);
}

emerge_status emerge_agent_unmark(emerge_world *world, emerge_id agent, emerge_id body,
                                  uint64_t tags, uint32_t share) {
    EMG_CHANGES_AGENT(world, agent);
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    EMG_TRY(body ? emg_api_check_body_kind(world, body) : EMERGE_OK);
    return apply(world, slot, &(emg_marking){body, tags, EMG_AT_ONCE}, share);
}

emerge_status emerge_get_marks(emerge_world *world, emerge_id agent, emerge_mark *marks,
                               uint32_t element_size, uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {marks, element_size, capacity, 0};
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_mark), &records, count));
    for (uint32_t i = 0; i < knowledge->beliefs.marks.count; i++) {
        const emg_mark *mark = &knowledge->beliefs.marks.items[i];
        const float left = emg_max(emg_seconds(mark->lapses_at - world->state.now), 0);
        const emerge_mark record = {mark->body, mark->tags,
                                    emg_seconds(world->state.now - mark->made_at),
                                    mark->lapses_at < EMG_FOREVER ? left : -1};
        emg_records_add(&records, &record, sizeof record);
    }
    return emg_api_close_records(world, &records, count);
}

static float since(const emg_recollection *one, emg_surprise surprise, emg_time now) {
    return emg_has_surprised(one, surprise) ? emg_seconds(now - one->surprised_at[surprise]) : -1;
}

emerge_status emerge_get_recollections(emerge_world *world, emerge_id agent,
                                       emerge_recollection *recollections, uint32_t element_size,
                                       uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {recollections, element_size, capacity, 0};
    emg_knowledge *knowledge;
    EMG_TRY(emg_api_knowledge(world, agent, &knowledge));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_recollection), &records, count));
    const emg_time now = world->state.now;
    for (uint32_t i = 0; i < knowledge->beliefs.recollections.count; i++) {
        const emg_recollection *one = &knowledge->beliefs.recollections.items[i];
        const emerge_recollection record = {.body = one->body,
                                            .tags = one->tags,
                                            .position = one->position,
                                            .former_position = one->former_position,
                                            .age = emg_seconds(now - one->seen_at),
                                            .since_changed = since(one, EMG_CHANGED, now),
                                            .since_moved = since(one, EMG_MOVED, now),
                                            .since_missed = since(one, EMG_MISSING, now),
                                            .team = one->team};
        emg_records_add(&records, &record, sizeof record);
    }
    return emg_api_close_records(world, &records, count);
}
