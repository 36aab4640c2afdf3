#include "squad/hivemind.h"

#include "base/rules.h"

const emerge_hivemind_desc emg_hivemind_defaults = {.alarming_tags = UINT64_MAX,
                                                    .combat_time = 4,
                                                    .search_time = 30,
                                                    .search_speed = 3,
                                                    .search_spacing = 1,
                                                    .search_places = 4096,
                                                    .max_investigators = 2,
                                                    .bark_cooldown = 5,
                                                    .reply_delay = 0.8F,
                                                    .share_interval = EMG_DEFAULT_SHARE_INTERVAL};

const char *emg_validate_hivemind_desc(const emerge_hivemind_desc *desc) {
    const emg_rule rules[] = {
        {desc->share_delay >= 0 && desc->share_delay <= 60, "share_delay must be from 0 to 60"},
        {desc->share_interval >= 0 && desc->share_interval <= 60,
         "share_interval must be from 0 to 60"},
        {emg_is_size(desc->share_range) && emg_is_size(desc->search_speed),
         "share_range and search_speed must be from 0 to a million"},
        {emg_is_size(desc->grace) && emg_is_size(desc->combat_time) &&
             emg_is_size(desc->search_time),
         "grace, combat_time and search_time must be from 0 to a million seconds"},
        {emg_is_size(desc->bark_cooldown) && emg_is_size(desc->reply_delay),
         "bark_cooldown and reply_delay must be from 0 to a million seconds"},
        {desc->search_spacing >= 0.25F && desc->search_spacing <= 100,
         "search_spacing must be from 0.25 to 100"},
        {desc->search_places <= EMERGE_MAX_SEARCH_PLACES,
         "search_places must not pass EMERGE_MAX_SEARCH_PLACES"},
        {desc->reserved == 0 && desc->reserved_2 == 0, "reserved must be 0"},
    };
    return EMG_FIRST_BROKEN(rules);
}

static void clear(emg_hivemind *hive, emg_memory *memory) {
    emg_board_free(&hive->board, memory);
    emg_searches_free(&hive->searches, memory);
    emg_radios_free(&hive->radios, memory);
    emg_free(memory, hive->absentees.items);
    emg_mail_free(&hive->mail, memory);
    emg_free(memory, hive->barks.items);
    emg_free(memory, hive->visits.items);
    emg_free(memory, hive->heritage);
    memset(hive, 0, sizeof *hive);
}

void emg_hiveminds_free(emg_hiveminds *hiveminds, emg_memory *memory) {
    for (uint32_t i = 0; i < hiveminds->by_index.capacity; i++) {
        clear(&hiveminds->by_index.items[i], memory);
    }
    emg_free(memory, hiveminds->by_index.items);
    emg_pool_free(&hiveminds->pool, memory);
}

static void transfer_desc(emerge_hivemind_desc *desc, emg_stream *stream) {
    emg_stream_float(stream, &desc->share_delay);
    emg_stream_u64(stream, &desc->alarming_tags);
    emg_stream_u64(stream, &desc->harmless_tags);
    emg_stream_float(stream, &desc->share_range);
    emg_stream_float(stream, &desc->grace);
    emg_stream_u32(stream, &desc->cover_sight);
    emg_stream_float(stream, &desc->combat_time);
    emg_stream_float(stream, &desc->search_time);
    emg_stream_float(stream, &desc->search_speed);
    emg_stream_float(stream, &desc->search_spacing);
    emg_stream_u32(stream, &desc->search_places);
    emg_stream_u32(stream, &desc->max_attackers);
    emg_stream_u32(stream, &desc->max_movers);
    emg_stream_u32(stream, &desc->max_investigators);
    emg_stream_float(stream, &desc->bark_cooldown);
    emg_stream_float(stream, &desc->reply_delay);
    EMG_STREAM_SINCE(stream, 2, float, &desc->share_interval, EMG_DEFAULT_SHARE_INTERVAL);
    emg_stream_check(stream, !emg_validate_hivemind_desc(desc), "hivemind");
}

// Format 1 searched only for the target that was lost last.
static void upgrade_search(emg_hivemind *hive) {
    emg_target *newest = NULL;
    for (emg_target *each = hive->targets; each < hive->targets + hive->target_count; each++) {
        each->awaits_search = !each->is_tracked;
        if (!each->is_tracked && (!newest || each->contact_at > newest->contact_at)) {
            newest = each;
        }
    }
    if (newest && !emg_is_tracking(hive)) {
        newest->awaits_search = false;
        hive->searches.items[0].body = newest->facts.body;
    }
}

static void transfer_duty(emg_duty *duty, emg_stream *stream) {
    EMG_STREAM_SINCE(stream, 2, u64, &duty->target, EMERGE_NONE);
    EMG_STREAM_SINCE(stream, 2, time, &duty->since, 0);
    EMG_STREAM_SINCE(stream, 2, time, &duty->arrives_at, 0);
}

static void transfer_tracking(emg_hivemind *hive, emg_stream *stream) {
    emg_stream_count(stream, &hive->target_count, EMERGE_MAX_TARGETS);
    for (uint32_t i = 0; i < hive->target_count; i++) {
        emg_target *target = &hive->targets[i];
        emg_belief_transfer(&target->facts, stream);
        emg_stream_u64(stream, &target->witness);
        emg_stream_time(stream, &target->contact_at);
        emg_stream_bool(stream, &target->is_tracked);
        EMG_STREAM_SINCE(stream, 2, time, &target->reported_at, target->contact_at);
        EMG_STREAM_SINCE(stream, 2, time, &target->told_until, 0);
        EMG_STREAM_SINCE(stream, 2, bool, &target->awaits_search, false);
    }
    emg_stream_u32(stream, &hive->alert);
    emg_stream_check(stream, hive->alert <= EMERGE_ALERT_COMBAT, "alert level");
    emg_stream_time(stream, &hive->alert_began_at);
    emg_stream_time(stream, &hive->alert_renewed_at);
    emg_stream_vec3(stream, &hive->marker);
    emg_searches_transfer(&hive->searches, stream);
    if (stream->version == 1) {
        upgrade_search(hive);
    }
}

static void transfer_turns(emg_hivemind *hive, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, &hive->barks, EMG_MAX_BARKS);
    for (uint32_t i = 0; i < hive->barks.count; i++) {
        emg_bark *bark = &hive->barks.items[i];
        emg_stream_text(stream, bark->name, sizeof bark->name);
        emg_stream_u64(stream, &bark->barker);
        emg_stream_time(stream, &bark->made_at);
    }
    EMG_STREAM_ARRAY(stream, &hive->visits, EMG_MAX_VISITS);
    for (uint32_t i = 0; i < hive->visits.count; i++) {
        emg_stream_u64(stream, &hive->visits.items[i].spot);
        emg_stream_time(stream, &hive->visits.items[i].at);
    }
    emg_stream_bytes(stream, hive->next_permit, sizeof hive->next_permit);
}

static void transfer_absentees(emg_hivemind *hive, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, &hive->absentees, EMERGE_MAX_MEMBERS);
    for (uint32_t i = 0; i < hive->absentees.count; i++) {
        emg_absentee *mate = &hive->absentees.items[i];
        emg_self_transfer(&mate->self, stream);
        emg_stream_time(stream, &mate->silent_since);
        emg_stream_time(stream, &mate->missed_at);
        emg_stream_count(stream, &mate->claim_count, EMERGE_MAX_CLAIMS);
        for (uint32_t claim = 0; claim < mate->claim_count; claim++) {
            emg_stream_u64(stream, &mate->claims[claim]);
        }
        emg_stream_u32(stream, &mate->search);
        emg_stream_u32(stream, &mate->place);
        transfer_duty(&mate->duty, stream);
    }
}

static void transfer_hivemind(emg_hivemind *hive, emg_stream *stream) {
    transfer_desc(&hive->desc, stream);
    emg_stream_count(stream, &hive->member_count, EMERGE_MAX_MEMBERS);
    for (uint32_t i = 0; i < hive->member_count; i++) {
        emg_stream_u64(stream, &hive->members[i]);
        transfer_duty(&hive->duties[i], stream);
    }
    emg_board_transfer(&hive->board, stream);
    emg_mail_transfer(&hive->mail, hive->desc.share_range > 0, stream);
    transfer_tracking(hive, stream);
    transfer_turns(hive, stream);
    if (stream->version >= 2) {
        transfer_absentees(hive, stream);
        emg_radios_transfer(&hive->radios, stream);
    }
    EMG_STREAM_SINCE(stream, 2, time, &hive->alarm_heard_of, -EMG_FOREVER);
}

void emg_hiveminds_transfer(emg_hiveminds *hiveminds, emg_stream *stream) {
    emg_pool *pool = &hiveminds->pool;
    emg_pool_transfer(pool, stream);
    emg_stream_allocated(stream,
                         EMG_RESERVE(stream->memory, &hiveminds->by_index, pool->ids.count));
    for (uint32_t i = 0; i < pool->ids.count && emg_stream_ok(stream); i++) {
        emerge_id id = emg_pool_at(pool, i);
        if (id &&
            emg_stream_check(stream, emg_id_kind(id) == EMG_KIND_HIVEMIND, "hivemind handle")) {
            emg_hivemind *hive = &hiveminds->by_index.items[i];
            transfer_hivemind(hive, stream);
            emg_stream_check(stream, !emg_radios_find(&hive->radios, id), "radio");
        }
    }
}

static void shift(emg_hivemind *hive, emg_vec3 origin) {
    emg_board_shift(&hive->board, origin);
    emg_searches_shift(&hive->searches, origin);
    emg_radios_shift(&hive->radios, origin);
    hive->marker = emg_shifted(hive->marker, origin);
    emg_mail_shift(&hive->mail, origin);
    for (uint32_t i = 0; i < hive->absentees.count; i++) {
        emg_self *self = &hive->absentees.items[i].self;
        self->position = emg_shifted(self->position, origin);
    }
    for (uint32_t i = 0; i < hive->target_count; i++) {
        emg_belief_shift(&hive->targets[i].facts, origin);
    }
}

void emg_hiveminds_shift(emg_hiveminds *hiveminds, emg_vec3 origin) {
    for (uint32_t i = 0; i < hiveminds->pool.ids.count; i++) {
        if (emg_pool_at(&hiveminds->pool, i)) {
            shift(&hiveminds->by_index.items[i], origin);
        }
    }
}

uint32_t emg_color_of_target(const emg_hivemind *hive, const emg_target *target) {
    static const uint32_t colors[] = {0xff922bff, 0xda77f2ff, 0x38d9a9ff, 0xffe066ff};
    return colors[target ? (size_t)(target - hive->targets) % EMG_COUNT_OF(colors) : 0];
}

static void draw_targets(const emg_hivemind *hive, const emg_pen *pen) {
    for (uint32_t i = 0; i < hive->searches.count; i++) {
        const emg_search *search = &hive->searches.items[i];
        emg_search_draw(search, emg_color_of_target(hive, emg_find_target(hive, search->body)),
                        pen);
    }
    for (uint32_t i = 0; i < hive->target_count; i++) {
        const emg_target *target = &hive->targets[i];
        emg_draw_circle(
            pen, emg_marker_of(hive, target), 0.8F,
            emg_faded(emg_color_of_target(hive, target), target->is_tracked ? 1 : 0.5F));
    }
}

void emg_hiveminds_draw(const emg_hiveminds *hiveminds, emg_pen *pen) {
    for (uint32_t i = 0; i < hiveminds->pool.ids.count; i++) {
        const emg_hivemind *hive = &hiveminds->by_index.items[i];
        pen->about = emg_pool_at(&hiveminds->pool, i);
        if (hive->alert != EMERGE_ALERT_LOW) {
            emg_draw_circle(pen, hive->marker, 1, 0xff4d4dff);
            draw_targets(hive, pen);
        }
    }
}

emerge_status emg_hiveminds_add(emg_hiveminds *hiveminds, emg_memory *memory, emg_error *error,
                                const emerge_hivemind_desc *desc, emg_time now, emerge_id *id) {
    EMG_TRY(emg_pool_reserve(&hiveminds->pool, memory, 1, error));
    if (!EMG_RESERVE(memory, &hiveminds->by_index, emg_pool_slots_with(&hiveminds->pool, 1))) {
        return EMG_NO_MEMORY(error);
    }
    *id = emg_pool_take(&hiveminds->pool, EMG_KIND_HIVEMIND);
    hiveminds->by_index.items[emg_id_index(*id)].desc = *desc;
    hiveminds->by_index.items[emg_id_index(*id)].alert_began_at = now;
    hiveminds->by_index.items[emg_id_index(*id)].alarm_heard_of = -EMG_FOREVER;
    return EMERGE_OK;
}

void emg_hiveminds_remove(emg_hiveminds *hiveminds, emg_memory *memory, emerge_id id) {
    clear(&hiveminds->by_index.items[emg_id_index(id)], memory);
    emg_pool_release(&hiveminds->pool, id);
}

void emg_drop_dead_radios(const emg_hiveminds *hiveminds, emg_hivemind *hive, emg_memory *memory) {
    for (uint32_t i = hive->radios.count; i-- > 0;) {
        if (!emg_hiveminds_find(hiveminds, hive->radios.items[i].listener)) {
            emg_radios_remove(&hive->radios, memory, &hive->radios.items[i]);
        }
    }
}

uint32_t emg_member_index(const emg_hivemind *hive, emerge_id agent) {
    uint32_t index = 0;
    while (index < hive->member_count && hive->members[index] != agent) {
        index++;
    }
    return index;
}

void emg_remove_member(emg_hivemind *hive, emerge_id agent) {
    const uint32_t index = emg_member_index(hive, agent);
    emg_remove(hive->duties, &(uint32_t){hive->member_count}, index, sizeof *hive->duties);
    emg_remove(hive->members, &hive->member_count, index, sizeof *hive->members);
    hive->duties[hive->member_count] = (emg_duty){0};
}

emg_target *emg_find_target(const emg_hivemind *hive, emerge_id body) {
    for (uint32_t i = 0; i < hive->target_count; i++) {
        if (hive->targets[i].facts.body == body) {
            return (emg_target *)&hive->targets[i];
        }
    }
    return NULL;
}

bool emg_is_tracking(const emg_hivemind *hive) {
    for (uint32_t i = 0; i < hive->target_count; i++) {
        if (hive->targets[i].is_tracked) {
            return true;
        }
    }
    return false;
}

emg_vec3 emg_marker_of(const emg_hivemind *hive, const emg_target *target) {
    const emg_search *search = emg_search_for(&hive->searches, target->facts.body);
    return search ? search->start : target->facts.position;
}

emerge_id emg_own_target(const emg_hivemind *hive, emerge_id agent) {
    if (emg_is_calm(hive)) {
        return EMERGE_NONE;
    }
    const uint32_t index = emg_member_index(hive, agent);
    return index < hive->member_count ? hive->duties[index].target : EMERGE_NONE;
}

void emg_end_duties(emg_hivemind *hive) {
    memset(hive->duties, 0, hive->member_count * sizeof *hive->duties);
    for (uint32_t i = 0; i < hive->absentees.count; i++) {
        hive->absentees.items[i].duty = (emg_duty){0};
    }
}

// A suspended absentee is still among the members.
uint32_t emg_believed_size(const emg_hivemind *hive) {
    uint32_t size = hive->member_count;
    for (uint32_t i = 0; i < hive->absentees.count; i++) {
        size += emg_member_index(hive, hive->absentees.items[i].self.id) == hive->member_count;
    }
    return size;
}

emg_time emg_last_visit(const emg_hivemind *hive, emerge_id spot) {
    for (uint32_t i = 0; i < hive->visits.count; i++) {
        if (hive->visits.items[i].spot == spot) {
            return hive->visits.items[i].at;
        }
    }
    return -EMG_FOREVER;
}
