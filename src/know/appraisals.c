#include "know/appraisals.h"

void emg_appraisals_transfer(emg_appraisals *appraisals, emg_stream *stream) {
    EMG_STREAM_ARRAY(stream, appraisals, EMERGE_MAX_APPRAISALS);
    for (uint32_t i = 0; i < appraisals->count; i++) {
        emg_appraisal *appraisal = &appraisals->items[i];
        emg_stream_handle(stream, &appraisal->body);
        emg_stream_time(stream, &appraisal->seen_at);
        emg_stream_float(stream, &appraisal->value);
        emg_stream_check(stream, fabsf(appraisal->value) <= EMERGE_MAX_AFFINITY, "appraisal");
        appraisal->rated = true;
    }
}

emg_appraisal *emg_appraisals_find(const emg_appraisals *appraisals, emerge_id body) {
    for (uint32_t i = 0; i < appraisals->count; i++) {
        if (appraisals->items[i].body == body) {
            return &appraisals->items[i];
        }
    }
    return NULL;
}

float emg_appraisal_of(const emg_appraisals *appraisals, emerge_id body) {
    const emg_appraisal *appraisal = emg_appraisals_find(appraisals, body);
    return appraisal ? appraisal->value : 0;
}

bool emg_appraisals_add(emg_appraisals *appraisals, emg_memory *memory, emerge_id body,
                        emg_time now) {
    if (!EMG_RESERVE(memory, appraisals, EMERGE_MAX_APPRAISALS)) {
        return false;
    }
    if (appraisals->count == EMERGE_MAX_APPRAISALS) {
        uint32_t stalest = 0;
        for (uint32_t i = 1; i < appraisals->count; i++) {
            bool staler = appraisals->items[i].seen_at < appraisals->items[stalest].seen_at;
            stalest = staler ? i : stalest;
        }
        if (appraisals->items[stalest].seen_at == now) {
            return true;
        }
        EMG_REMOVE(appraisals, stalest);
    }
    appraisals->items[appraisals->count++] = (emg_appraisal){.body = body, .seen_at = now};
    return true;
}

void emg_appraisals_ask(emg_appraisals *appraisals, emerge_id agent,
                        const emerge_appraiser *appraiser, emerge_world *world,
                        emg_events *events) {
    uint32_t first = appraisals->count;
    while (first > 0 && !appraisals->items[first - 1].rated) {
        first--;
    }
    for (uint32_t i = first; i < appraisals->count; i++) {
        emg_appraisal *appraisal = &appraisals->items[i];
        float value = appraiser->appraise(appraiser->context, world, agent, appraisal->body);
        if (!(fabsf(value) <= EMERGE_MAX_AFFINITY)) {
            EMG_FAULT(events, agent,
                      "the appraiser gave a rating past EMERGE_MAX_AFFINITY, or NaN");
            value = 0;
        }
        appraisal->value = value;
        appraisal->rated = true;
    }
}
