#include "tactics/places/report.h"

#define CHOSEN 0x40e060ffU
#define OUTSCORED 0x60a0ffffU
#define TALLEST 2.0F // metres, for the candidate whose terms are largest

emg_query_instance *emg_report_open(emg_tactics *tactics, emg_memory *memory, bool is_of_cover) {
    if (!tactics->reports) {
        tactics->reports = emg_alloc(memory, 2, sizeof *tactics->reports);
    }
    emg_query_instance *report = tactics->reports ? &tactics->reports[is_of_cover] : NULL;
    if (report) {
        emg_instance_restart(report);
        report->stage = EMG_FINISHED;
        tactics->reported_cover_last = is_of_cover;
    }
    return report;
}

void emg_report_keep(emg_tactics *tactics, emg_memory *memory, const emg_query_instance *instance,
                     bool is_of_cover) {
    emg_query_instance *report = emg_report_open(tactics, memory, is_of_cover);
    if (!report || !EMG_RESERVE(memory, &report->candidates, instance->candidates.count) ||
        !EMG_RESERVE(memory, &report->measures, instance->measures.count)) {
        return;
    }
    report->query = instance->query;
    report->candidates.count = instance->candidates.count;
    report->measures.count = instance->measures.count;
    for (uint32_t i = 0; i < instance->candidates.count; i++) {
        report->candidates.items[i] = instance->candidates.items[i];
    }
    for (uint32_t i = 0; i < instance->measures.count; i++) {
        report->measures.items[i] = instance->measures.items[i];
    }
}

static const emg_query_instance *report_at(const emg_tactics *tactics, bool is_of_cover) {
    return tactics->reports && tactics->reports[is_of_cover].stage == EMG_FINISHED
               ? &tactics->reports[is_of_cover]
               : NULL;
}

const emg_query_instance *emg_last_report(const emg_tactics *tactics) {
    return tactics ? report_at(tactics, tactics->reported_cover_last) : NULL;
}

const emg_query_instance *emg_cover_report(const emg_tactics *tactics) {
    return tactics ? report_at(tactics, true) : NULL;
}

emerge_place_term emg_report_term(const emg_query_instance *report, uint32_t candidate,
                                  uint32_t test) {
    const emg_place_test *asked = &report->query.tests[test];
    const float measure =
        report->measures.count > 0
            ? report->measures.items[(size_t)candidate * report->query.test_count + test]
            : NAN;
    emerge_place_term term = {asked->kind, asked->line, isnan(measure) ? 0U : 1U, 0, 0};
    if (term.measured) {
        term.measure = emg_clamp(measure, -EMG_BOUNDLESS, EMG_BOUNDLESS);
        term.score = test < report->candidates.items[candidate].shown.passed
                         ? emg_test_score(asked, measure) + 0.0F
                         : 0;
    }
    return term;
}

emerge_cover_candidate emg_report_cover(const emg_query_instance *report, uint32_t candidate) {
    static const uint8_t reasons[EMG_TEST_KINDS] = {
        [EMG_TEST_TAGS] = EMERGE_COVER_EXCLUDED,
        [EMG_TEST_COVER_HEIGHT] = EMERGE_COVER_TOO_LOW,
        [EMG_TEST_ROOM] = EMERGE_COVER_HELD,
        [EMG_TEST_FACING] = EMERGE_COVER_FLANKED,
        [EMG_TEST_UNFLANKED] = EMERGE_COVER_FLANKED,
        [EMG_TEST_HIDDEN] = EMERGE_COVER_EXPOSED,
        [EMG_TEST_LINE_OF_FIRE] = EMERGE_COVER_NO_LINE_OF_FIRE,
        [EMG_TEST_PATH_COST] = EMERGE_COVER_UNREACHABLE};
    const emerge_place_candidate *shown = &report->candidates.items[candidate].shown;
    const uint32_t verdict = shown->verdict == EMERGE_PLACE_REJECTED
                                 ? reasons[report->query.tests[shown->passed].kind]
                                 : shown->verdict;
    return (emerge_cover_candidate){shown->found,
                                    verdict == EMERGE_COVER_FLANKED ? shown->other : EMERGE_NONE,
                                    verdict, shown->score};
}

// Drawing.

static uint32_t color_of(const emg_place_test *test) {
    static const uint32_t colors[EMG_TEST_KINDS] = {
        [EMG_TEST_DISTANCE] = 0xffd040ff,      [EMG_TEST_THREAT_DISTANCE] = 0xffd040ff,
        [EMG_TEST_ALLY_DISTANCE] = 0x40e0e0ff, [EMG_TEST_CROWDING] = 0x40e0e0ff,
        [EMG_TEST_ROOM] = 0x40e0e0ff,          [EMG_TEST_UNCLAIMED] = 0x40e0e0ff,
        [EMG_TEST_DIRECTION] = 0xc0e040ff,     [EMG_TEST_FACING] = 0xc0e040ff,
        [EMG_TEST_HEIGHT] = 0xffffffff,        [EMG_TEST_EXPRESSION] = 0xff80e0ff,
        [EMG_TEST_SEEN] = 0xff4040ff,          [EMG_TEST_HIDDEN] = 0xff4040ff,
        [EMG_TEST_UNFLANKED] = 0xff4040ff,     [EMG_TEST_LINE_OF_FIRE] = 0xff9020ff,
        [EMG_TEST_PATH_COST] = 0xa070ffff,     [EMG_TEST_PATH_DANGER] = 0xa070ffff};
    return colors[test->kind] ? colors[test->kind] : 0xa0a0a0ff;
}

static float size_of_terms(const emg_query_instance *report, uint32_t candidate) {
    float sum = 0;
    for (uint32_t test = 0; test < report->query.test_count; test++) {
        sum += fabsf(emg_report_term(report, candidate, test).score);
    }
    return sum;
}

// The terms stand on each other. One that lowers the score is faint.
static void draw_terms(const emg_query_instance *report, uint32_t candidate, float scale,
                       const emg_pen *pen) {
    emg_vec3 from = report->candidates.items[candidate].shown.position;
    for (uint32_t test = 0; test < report->query.test_count; test++) {
        const float score = emg_report_term(report, candidate, test).score;
        const emg_vec3 to = emg_raised(from, fabsf(score) * scale);
        if (score != 0) {
            emg_draw_line(pen, from, to,
                          emg_faded(color_of(&report->query.tests[test]), score > 0 ? 1 : 0.5F));
        }
        from = to;
    }
}

static void draw_cross(emg_vec3 at, uint32_t color, const emg_pen *pen) {
    const emg_vec3 arms[] = {{0.2F, 0.2F, 0}, {0.2F, -0.2F, 0}};
    for (uint32_t i = 0; i < EMG_COUNT_OF(arms); i++) {
        emg_draw_line(pen, emg_sub(at, arms[i]), emg_add(at, arms[i]), color);
    }
}

void emg_report_draw(const emg_query_instance *report, emg_pen *pen) {
    float largest = 1e-6F;
    for (uint32_t i = 0; i < report->candidates.count; i++) {
        const bool is_drawn = report->candidates.items[i].shown.verdict != EMERGE_PLACE_REJECTED;
        largest = emg_max(largest, is_drawn ? size_of_terms(report, i) : 0);
    }
    for (uint32_t i = 0; i < report->candidates.count; i++) {
        const emerge_place_candidate *shown = &report->candidates.items[i].shown;
        const bool is_chosen = shown->verdict == EMERGE_PLACE_CHOSEN;
        if (shown->verdict == EMERGE_PLACE_REJECTED) {
            draw_cross(shown->position, color_of(&report->query.tests[shown->passed]), pen);
        } else {
            emg_draw_circle(pen, shown->position, is_chosen ? 0.6F : 0.15F,
                            is_chosen ? CHOSEN : OUTSCORED);
            draw_terms(report, i, TALLEST / largest, pen);
        }
    }
}
