#include "api/api.h"

static const emerge_spot_desc defaults = {.enabled = 1, .capacity = 1};

emerge_status emerge_spot_desc_init(emerge_spot_desc *desc, uint32_t size) {
    return emg_api_init_desc(EMG_LAYOUT(emerge_spot_desc), &defaults, desc, size);
}

static emerge_status read_desc(emerge_world *world, const void *given, emerge_spot_desc *desc) {
    *desc = defaults;
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_spot_desc), given, desc));
    return emg_api_refuse(world, emg_validate_spot(desc));
}

emerge_status emerge_spot_create(emerge_world *world, const emerge_spot_desc *desc,
                                 emerge_id *spot) {
    EMG_CHANGES(world);
    emerge_spot_desc whole;
    EMG_TRY(read_desc(world, desc, &whole));
    EMG_TRY(emg_state_reserve_spots(&world->state, &world->memory, 1, &world->error));
    emg_api_give(spot, emg_spots_add(&world->state.spots, &whole));
    return EMERGE_OK;
}

emerge_status emerge_spot_destroy(emerge_world *world, emerge_id spot) {
    EMG_CHANGES(world);
    emg_spot *found;
    EMG_TRY(emg_api_spot(world, spot, &found));
    emg_state_remove_spot(&world->state, &world->memory, spot);
    return EMERGE_OK;
}

emerge_status emerge_spot_get(emerge_world *world, emerge_id spot, emerge_spot_desc *desc,
                              uint32_t size) {
    EMG_READS(world);
    emg_spot *found;
    EMG_TRY(emg_api_spot(world, spot, &found));
    return emg_api_write_desc(world, EMG_LAYOUT(emerge_spot_desc), found, desc, size);
}

emerge_status emerge_spot_set(emerge_world *world, emerge_id spot, const emerge_spot_desc *desc) {
    EMG_CHANGES(world);
    EMG_NOT_NULL(world, desc);
    emg_spot *found;
    emerge_spot_desc whole;
    EMG_TRY(emg_api_spot(world, spot, &found));
    EMG_TRY(read_desc(world, desc, &whole));
    emg_spots_set(&world->state.spots, spot, &whole);
    return EMERGE_OK;
}

emerge_status emerge_get_spots(emerge_world *world, emerge_id *spots, uint32_t capacity,
                               uint32_t *count) {
    EMG_READS(world);
    return emg_api_list_pool(world, &world->state.spots.pool, spots, capacity, count);
}

static void list_claims(const emerge_world *world, uint32_t slot, emerge_id only,
                        emg_records *records) {
    const emg_requests *requests = emg_requests_of(world, slot);
    EMG_EACH_REQUEST (const emg_claim, claim, requests, &emg_claim_request) {
        emerge_claim record = {claim->spot, emg_agent_at(world, slot)->id};
        // Nested nodes may claim one spot, which is listed once.
        if ((!only || record.spot == only) && emg_spot_in_use(&world->state.spots, record.spot) &&
            emg_claims_held(requests, &emg_claim_request, record.spot) == claim) {
            emg_records_add(records, &record, sizeof record);
        }
    }
}

emerge_status emerge_get_claims(emerge_world *world, emerge_id spot_or_agent, emerge_claim *claims,
                                uint32_t element_size, uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    EMG_REQUIRE_STILL_MINDS(world, emg_id_kind(spot_or_agent) != EMG_KIND_AGENT);
    emg_records records = {claims, element_size, capacity, 0};
    emerge_id only = emg_id_kind(spot_or_agent) == EMG_KIND_SPOT ? spot_or_agent : EMERGE_NONE;
    emg_spot *spot;
    uint32_t first;
    uint32_t end;
    EMG_TRY(only ? emg_api_spot(world, only, &spot) : EMERGE_OK);
    EMG_TRY(emg_api_agents(world, only ? EMERGE_NONE : spot_or_agent, &first, &end));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_claim), &records, count));
    for (uint32_t slot = first; slot < end; slot++) {
        list_claims(world, slot, only, &records);
    }
    return emg_api_close_records(world, &records, count);
}
