// These calls run a position query for the host, and read why its candidates won or lost.
#include "api/api.h"
#include "tactics/places/report.h"
#include "tactics/places/tests.h"
#include "world/place_queries.h"

emerge_status emerge_find_place(emerge_world *world, emerge_id agent, emerge_id tree,
                                emerge_place_candidate *winner, uint32_t size) {
    EMG_READS(world);
    if (world->busy) {
        return EMG_FAIL(&world->error, EMERGE_ERROR_IN_TICK,
                        "emerge_find_place() cannot be called from a callback");
    }
    uint32_t slot;
    const emg_tree *query;
    emerge_place_candidate found;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    EMG_TRY(emg_api_tree(world, tree, &query));
    EMG_TRY(emg_api_check_array(world, EMG_LAYOUT(emerge_place_candidate), winner, size, 1));
    EMG_REQUIRE(world,
                query->nodes.count > 1 && query->nodes.items[1].type->takes_tests &&
                    query->nodes.items[1].end == query->nodes.count,
                "the tree '%s' must hold one FindPlace, and nothing round it",
                emg_name_text(&world->names, query->name));
    EMG_TRY(emg_world_find_place(world, slot, query, &found));
    return emg_api_write_record(world, EMG_LAYOUT(emerge_place_candidate), &found, winner, size);
}

emerge_status emerge_get_place_candidates(emerge_world *world, emerge_id agent,
                                          emerge_place_candidate *candidates, uint32_t element_size,
                                          uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {candidates, element_size, capacity, 0};
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_place_candidate), &records, count));
    const emg_query_instance *report = emg_last_report(emg_watched_tactics(world, slot));
    for (uint32_t i = 0; report && i < report->candidates.count; i++) {
        emg_records_add(&records, &report->candidates.items[i].shown, sizeof *candidates);
    }
    return emg_api_close_records(world, &records, count);
}

emerge_status emerge_get_place_terms(emerge_world *world, emerge_id agent, uint32_t candidate,
                                     emerge_place_term *terms, uint32_t element_size,
                                     uint32_t capacity, uint32_t *count) {
    EMG_READS(world);
    emg_records records = {terms, element_size, capacity, 0};
    uint32_t slot;
    EMG_TRY(emg_api_agent(world, agent, &slot));
    EMG_TRY(emg_api_open_records(world, EMG_LAYOUT(emerge_place_term), &records, count));
    const emg_query_instance *report = emg_last_report(emg_watched_tactics(world, slot));
    EMG_REQUIRE(world, report && candidate < report->candidates.count,
                "the agent is not watched, or its last query has no candidate %u",
                (unsigned)candidate);
    for (uint32_t i = 0; i < report->query.test_count; i++) {
        const emerge_place_term term = emg_report_term(report, candidate, i);
        emg_records_add(&records, &term, sizeof term);
    }
    return emg_api_close_records(world, &records, count);
}

const char *emerge_place_test_name(uint32_t test) {
    return test < EMG_TEST_KINDS ? emg_test_types[test].name : "unknown test";
}
