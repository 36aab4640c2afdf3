// This file records why the candidates of an agent's position queries won or lost.
#include "debug/recording/facts.h"
#include "tactics/places/report.h"
#include "tactics/places/tests.h"

static void record_cover(emg_journal *journal, const emg_query_instance *report, emerge_id agent) {
    emg_json *json = emg_fact_begin(journal, EMG_TOPIC_COVER, agent);
    emg_json_open(json, NULL, '[');
    for (uint32_t i = 0; i < report->candidates.count; i++) {
        const emerge_cover_candidate candidate = emg_report_cover(report, i);
        emg_json_open(json, NULL, '{');
        emg_json_bits(json, "cover", candidate.cover);
        emg_json_integer(json, "verdict", candidate.verdict);
        emg_json_bits(json, "other", candidate.other);
        emg_json_real(json, "score", candidate.score);
        emg_json_close(json, '}');
    }
    emg_json_close(json, ']');
    emg_fact_end(journal);
}

static void write_candidate(emg_json *json, const emg_query_instance *report, uint32_t index) {
    const emerge_place_candidate *shown = &report->candidates.items[index].shown;
    emg_json_open(json, NULL, '{');
    emg_json_vector(json, "position", shown->position);
    emg_json_bits(json, "found", shown->found);
    emg_json_bits(json, "other", shown->other);
    emg_json_integer(json, "verdict", shown->verdict);
    emg_json_integer(json, "passed", shown->passed);
    emg_json_real(json, "score", shown->score);
    emg_json_open(json, "terms", '[');
    for (uint32_t test = 0; test < report->query.test_count && test <= shown->passed; test++) {
        const emerge_place_term term = emg_report_term(report, index, test);
        emg_json_open(json, NULL, '[');
        if (term.measured) {
            emg_json_real(json, NULL, term.measure);
            emg_json_real(json, NULL, term.score);
        }
        emg_json_close(json, ']');
    }
    emg_json_close(json, ']');
    emg_json_close(json, '}');
}

static void record_query(emg_journal *journal, const emg_query_instance *report, emerge_id agent) {
    uint64_t digest =
        emg_hash_bytes(0, report->measures.items, report->measures.count * sizeof(float));
    for (uint32_t i = 0; i < report->candidates.count; i++) {
        digest = emg_hash_bytes(digest, &report->candidates.items[i].shown,
                                sizeof(emerge_place_candidate));
    }
    emg_json *json = emg_fact_revise(journal, EMG_TOPIC_PLACES, agent, digest);
    if (!json) {
        return;
    }
    emg_json_open(json, NULL, '{');
    emg_json_open(json, "tests", '[');
    for (uint32_t i = 0; i < report->query.test_count; i++) {
        emg_json_open(json, NULL, '{');
        emg_json_text(json, "name", emg_test_types[report->query.tests[i].kind].name);
        emg_json_integer(json, "line", report->query.tests[i].line);
        emg_json_close(json, '}');
    }
    emg_json_close(json, ']');
    emg_json_open(json, "candidates", '[');
    for (uint32_t i = 0; i < report->candidates.count; i++) {
        write_candidate(json, report, i);
    }
    emg_json_close(json, ']');
    emg_json_close(json, '}');
    emg_fact_end(journal);
}

void emg_record_places(emg_journal *journal, const emg_tactics *tactics, emerge_id agent) {
    const emg_query_instance *cover = emg_cover_report(tactics);
    const emg_query_instance *last = emg_last_report(tactics);
    if (cover && cover->candidates.count > 0) {
        record_cover(journal, cover, agent);
    }
    if (last) {
        record_query(journal, last, agent);
    }
}
