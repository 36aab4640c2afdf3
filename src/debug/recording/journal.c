#include "debug/recording/journal.h"

#include "base/id.h"

static const char *const topic_names[EMG_TOPIC_COUNT] = {
    "level", "spot",    "tree",  "hivemind", "body",   "pose",    "brain",
    "board", "beliefs", "marks", "noises",   "sight",  "heading", "intent",
    "cover", "paint",   "link",  "door",     "volume", "ground",  "places"};

void emg_journal_free(emg_journal *journal) {
    emg_free(journal->json.memory, journal->json.bytes.items);
    for (uint32_t topic = 0; topic < EMG_TOPIC_COUNT; topic++) {
        emg_free(journal->json.memory, journal->facts[topic].items);
    }
}

emg_json *emg_line_begin(emg_journal *journal, const char *topic, emerge_id id) {
    emg_json *json = &journal->json;
    journal->line_start = json->bytes.count;
    emg_json_open(json, NULL, '[');
    emg_json_text(json, NULL, topic);
    emg_json_bits(json, NULL, id);
    return json;
}

void emg_line_end(emg_journal *journal) {
    emg_json_close(&journal->json, ']');
    emg_json_end_line(&journal->json);
}

static void withdraw(emg_journal *journal, emg_topic topic, emg_fact *fact) {
    emg_json_null(emg_line_begin(journal, topic_names[topic], fact->id), NULL);
    emg_line_end(journal);
    fact->stands = false;
}

// Notes that this frame states a fact, and returns the fact, or NULL if memory ran out.
static emg_fact *tell(emg_journal *journal, emg_topic topic, emerge_id id) {
    uint32_t index = emg_id_index(id);
    if (!EMG_RESERVE(journal->json.memory, &journal->facts[topic], index + 1)) {
        journal->json.failed = true;
        return NULL;
    }
    emg_fact *fact = &journal->facts[topic].items[index];
    if (fact->stands && fact->id != id) {
        withdraw(journal, topic, fact);
    }
    fact->id = id;
    fact->is_told = true;
    return fact;
}

// Stores a fact's digest, and returns whether the fact is new or has changed.
static bool update(emg_fact *fact, uint64_t digest) {
    bool is_news = !fact->stands || fact->digest != digest;
    fact->stands = true;
    fact->digest = digest;
    return is_news;
}

emg_json *emg_fact_begin(emg_journal *journal, emg_topic topic, emerge_id id) {
    journal->open_fact = tell(journal, topic, id);
    return emg_line_begin(journal, topic_names[topic], id);
}

void emg_fact_end(emg_journal *journal) {
    emg_json *json = &journal->json;
    uint32_t start = journal->line_start;
    emg_line_end(journal);
    if (json->failed) {
        return;
    }
    uint64_t digest = emg_hash_bytes(0, json->bytes.items + start, json->bytes.count - start);
    if (!update(journal->open_fact, digest)) {
        json->bytes.count = start;
    }
}

emg_json *emg_fact_revise(emg_journal *journal, emg_topic topic, emerge_id id, uint64_t digest) {
    emg_fact *fact = tell(journal, topic, id);
    return fact && update(fact, digest) ? emg_line_begin(journal, topic_names[topic], id) : NULL;
}

void emg_journal_sweep(emg_journal *journal) {
    for (emg_topic topic = 0; topic < EMG_TOPIC_COUNT; topic++) {
        for (uint32_t i = 0; i < journal->facts[topic].capacity; i++) {
            emg_fact *fact = &journal->facts[topic].items[i];
            if (fact->stands && !fact->is_told) {
                withdraw(journal, topic, fact);
            }
            fact->is_told = false;
        }
    }
}
