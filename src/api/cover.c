#include "api/api.h"
#include "tactics/places/report.h"
#include "terrain/cover_survey.h"
#include "terrain/vault_survey.h"

static const emerge_cover_survey default_survey = {.spacing = 0.5F,
                                                   .radius = 0.4F,
                                                   .height = 1.8F,
                                                   .max_length = 3,
                                                   .vault_height = 1.3F,
                                                   .vault_depth = 1.2F,
                                                   .vault_spacing = 6};

emerge_status emerge_cover_survey_init(emerge_cover_survey *survey, uint32_t size) {
    return emg_api_init_desc(EMG_LAYOUT(emerge_cover_survey), &default_survey, survey, size);
}

static emerge_status read_survey(emerge_world *world, const void *given,
                                 emerge_cover_survey *survey) {
    const emg_grid *grid = &world->state.grid;
    *survey = default_survey;
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_cover_survey), given, survey));
    if (grid->heights && emg_distance(survey->low, survey->high) == 0) {
        survey->low = grid->origin;
        survey->high = emg_along(
            grid->origin, (emg_vec3){(float)grid->columns, (float)grid->rows, 0}, grid->cell_size);
    }
    // An engine with an axis that runs the other way gives another pair of corners.
    if (emg_in_bounds(survey->low) && emg_in_bounds(survey->high)) {
        const emg_vec3 corner = survey->low;
        survey->low = emg_least_of(corner, survey->high);
        survey->high = emg_greatest_of(corner, survey->high);
    }
    return emg_api_refuse(world, emg_validate_cover_survey(survey));
}

static emerge_status generate(emerge_world *world, const emerge_cover_survey *survey,
                              emg_spot_list *found) {
    world->busy = true;
    emerge_status status =
        emg_survey_cover(&world->terrain, survey, &world->memory, &world->error, found);
    world->busy = false;
    EMG_TRY(status);
    for (uint32_t i = 0; i < found->count; i++) {
        EMG_TRY(emg_api_refuse_item(world, "cover", i, emg_validate_spot(&found->items[i])));
    }
    EMG_TRY(emg_state_reserve_spots(&world->state, &world->memory, found->count, &world->error));
    for (uint32_t i = 0; i < found->count; i++) {
        emg_spots_add(&world->state.spots, &found->items[i]);
    }
    return EMERGE_OK;
}

emerge_status emerge_generate_cover(emerge_world *world, const emerge_cover_survey *survey,
                                    uint32_t *count) {
    EMG_CHANGES(world);
    emerge_cover_survey whole;
    emg_spot_list found = {0};
    EMG_TRY(read_survey(world, survey, &whole));
    emerge_status status = generate(world, &whole, &found);
    emg_free(&world->memory, found.items);
    if (status == EMERGE_OK && count) {
        *count = found.count;
    }
    return status;
}

static emerge_status read_vault(emerge_world *world, const emerge_link_desc *like,
                                emg_feature *vault) {
    EMG_NOT_NULL(world, like);
    EMG_TRY(emerge_link_desc_init(&vault->link, sizeof vault->link));
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_link_desc), like, &vault->link));
    vault->link.size = sizeof vault->link;
    EMG_TRY(emg_api_refuse(world, emg_validate_feature(EMG_KIND_LINK, vault)));
    return emg_api_check_action(world, vault->link.action);
}

static emerge_status add_links(emerge_world *world, const emg_link_list *links) {
    for (uint32_t i = 0; i < links->count; i++) {
        const emg_feature feature = {.link = links->items[i]};
        EMG_TRY(
            emg_api_refuse_item(world, "vault", i, emg_validate_feature(EMG_KIND_LINK, &feature)));
    }
    EMG_TRY(
        emg_features_reserve(&world->state.features, &world->memory, &world->error, links->count));
    for (uint32_t i = 0; i < links->count; i++) {
        EMG_TRY(emerge_link_create(world, &links->items[i], NULL));
    }
    return EMERGE_OK;
}

emerge_status emerge_generate_vaults(emerge_world *world, const emerge_cover_survey *survey,
                                     const emerge_link_desc *like, uint32_t *count) {
    EMG_CHANGES(world);
    emerge_cover_survey whole;
    emg_feature vault = {0};
    emg_link_list found = {0};
    EMG_TRY(read_survey(world, survey, &whole));
    EMG_TRY(read_vault(world, like, &vault));
    world->busy = true;
    emerge_status status = emg_survey_vaults(&world->terrain, &whole, &vault.link, &world->memory,
                                             &world->error, &found);
    world->busy = false;
    status = status == EMERGE_OK ? add_links(world, &found) : status;
    emg_free(&world->memory, found.items);
    if (status == EMERGE_OK && count) {
        *count = found.count;
    }
    return status;
}

static emerge_status check_cover(emerge_world *world, emerge_id cover) {
    emg_spot *spot;
    EMG_TRY(emg_api_spot(world, cover, &spot));
    EMG_REQUIRE(world, spot->height > 0, "the spot is no cover: its height is 0");
    return EMERGE_OK;
}

emerge_status emerge_body_set_cover(emerge_world *world, emerge_id body, emerge_id cover) {
    EMG_CHANGES_LOCALLY(world);
    emg_body *found;
    EMG_TRY(emg_api_body(world, body, &found));
    EMG_TRY(cover ? check_cover(world, cover) : EMERGE_OK);
    found->cover = cover;
    return EMERGE_OK;
}

emerge_status emerge_body_get_cover(emerge_world *world, emerge_id body, emerge_id *cover) {
    EMG_READS(world);
    EMG_NOT_NULL(world, cover);
    emg_body *found;
    EMG_TRY(emg_api_body(world, body, &found));
    *cover = emg_cover_in_use(&world->state.spots, found->cover) ? found->cover : EMERGE_NONE;
    return EMERGE_OK;
}

// Returns false if memory ran out. A list that a callback has asked for is not kept.
static bool list_occupants(emerge_world *world) {
    const emg_bodies *bodies = &world->state.bodies;
    const emg_spots *spots = &world->state.spots;
    emg_spot_users *table = &world->occupants;
    bool has_room = emg_spot_users_clear(table, &world->memory, spots->pool.ids.count);
    EMG_EACH_LIVING (index, &bodies->pool) {
        const emerge_id cover = bodies->items[index].cover;
        if (has_room && cover && emg_cover_in_use(spots, cover)) {
            has_room =
                emg_spot_users_add(table, &world->memory, cover, bodies->pool.ids.items[index]);
        }
    }
    table->is_listed = has_room && !world->busy;
    return has_room;
}

emerge_status emerge_get_occupant(emerge_world *world, emerge_id cover, emerge_id *body) {
    EMG_READS(world);
    EMG_NOT_NULL(world, body);
    EMG_TRY(check_cover(world, cover));
    emg_lock_take(&world->host_lock);
    const bool has_room = world->occupants.is_listed || list_occupants(world);
    if (has_room) {
        const emg_spot_user *first = emg_first_user(&world->occupants, cover);
        *body = first ? first->body : EMERGE_NONE;
    }
    emg_lock_release(&world->host_lock);
    return has_room ? EMERGE_OK : EMG_NO_MEMORY(&world->error);
}

emerge_status emerge_cover_policy_init(emerge_cover_policy *policy, uint32_t size) {
    emerge_cover_policy defaults = emg_default_cover_policy();
    return emg_api_init_desc(EMG_LAYOUT(emerge_cover_policy), &defaults, policy, size);
}

emerge_status emerge_agent_set_cover_policy(emerge_world *world, emerge_id agent,
                                            const emerge_cover_policy *policy) {
    EMG_CHANGES_AGENT(world, agent);
    emerge_cover_policy whole = emg_default_cover_policy();
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    EMG_TRY(emg_api_read_desc(&world->error, EMG_LAYOUT(emerge_cover_policy), policy, &whole));
    EMG_TRY(emg_api_refuse(world, emg_validate_cover_policy(&whole)));
    emg_tactics *tactics = emg_tactics_open(&world->state.tactics.items[slot], &world->memory);
    if (!tactics) {
        return EMG_NO_MEMORY(&world->error);
    }
    tactics->policy = whole;
    return EMERGE_OK;
}

emerge_status emerge_agent_get_cover_policy(emerge_world *world, emerge_id agent,
                                            emerge_cover_policy *policy, uint32_t size) {
    EMG_READS(world);
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    const emg_tactics *tactics = emg_tactics_of(world, slot);
    emerge_cover_policy whole = tactics ? tactics->policy : emg_default_cover_policy();
    return emg_api_write_desc(world, EMG_LAYOUT(emerge_cover_policy), &whole, policy, size);
}

emerge_status emerge_get_cover_candidates(emerge_world *world, emerge_id agent,
                                          emerge_cover_candidate *candidates, uint32_t element_size,
                                          uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {candidates, element_size, capacity, 0};
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_cover_candidate), &records, count));
    const emg_query_instance *report = emg_cover_report(emg_watched_tactics(world, slot));
    for (uint32_t i = 0; report && i < report->candidates.count; i++) {
        const emerge_cover_candidate candidate = emg_report_cover(report, i);
        emg_records_add(&records, &candidate, sizeof candidate);
    }
    return emg_api_close_records(world, &records, count);
}

const char *emerge_cover_verdict_name(uint32_t verdict) {
    static const char *const names[] = {
        [EMERGE_COVER_CHOSEN] = "chosen",
        [EMERGE_COVER_OUTSCORED] = "outscored",
        [EMERGE_COVER_UNTESTED] = "untested",
        [EMERGE_COVER_EXCLUDED] = "excluded",
        [EMERGE_COVER_TOO_LOW] = "too low",
        [EMERGE_COVER_HELD] = "held",
        [EMERGE_COVER_FLANKED] = "flanked",
        [EMERGE_COVER_EXPOSED] = "exposed",
        [EMERGE_COVER_NO_LINE_OF_FIRE] = "no line of fire",
        [EMERGE_COVER_UNREACHABLE] = "unreachable",
    };
    return verdict > 0 && verdict < EMG_COUNT_OF(names) ? names[verdict] : "unknown verdict";
}
