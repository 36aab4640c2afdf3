#include "know/knowledge.h"

void emg_knowledge_free(emg_knowledge *knowledge, emg_memory *memory) {
    emg_board_free(&knowledge->board, memory);
    emg_beliefs_free(&knowledge->beliefs, memory);
    emg_free(memory, knowledge->attitudes.items);
    emg_free(memory, knowledge->affinities.items);
    emg_free(memory, knowledge->appraisals.items);
    emg_heading_memory_free(&knowledge->headings, memory);
    emg_free(memory, knowledge->noises.items);
    emg_free(memory, knowledge->neighbours.items);
    emg_free(memory, knowledge->navigator.notes.items);
}

void emg_self_transfer(emg_self *self, emg_stream *stream) {
    emg_stream_handle(stream, &self->id);
    emg_stream_vec3(stream, &self->position);
    emg_stream_vec3(stream, &self->forward);
    emg_stream_vec3(stream, &self->velocity);
    emg_stream_float(stream, &self->radius);
    emg_stream_float(stream, &self->height);
    emg_stream_u8(stream, &self->team);
    emg_stream_u8(stream, &self->stance);
    EMG_STREAM_SINCE(stream, 2, u64, &self->tags, 0);
    bool valid = self->team < EMERGE_MAX_TEAMS && self->stance <= EMERGE_STANCE_PRONE &&
                 self->radius >= 0 && self->radius <= EMERGE_MAX_RADIUS;
    emg_stream_check(stream, valid, "sense of self");
}

void emg_knowledge_transfer(emg_knowledge *knowledge, emg_stream *stream) {
    emg_self_transfer(&knowledge->self, stream);
    emg_stream_u64(stream, &knowledge->random);
    emg_board_transfer(&knowledge->board, stream);
    emg_beliefs_transfer(&knowledge->beliefs, stream);
    emg_attitude_rules_transfer(&knowledge->attitudes, stream);
    emg_affinities_transfer(&knowledge->affinities, stream);
    emg_appraisals_transfer(&knowledge->appraisals, stream);
    emg_heading_memory_transfer(&knowledge->headings, stream);
    emg_noises_transfer(&knowledge->noises, stream);
    EMG_STREAM_SINCE(stream, 2, optional_time, &knowledge->minds_litter_until, 0);
    if (stream->version >= 2) {
        emg_navigator_transfer(&knowledge->navigator, stream);
    }
}

void emg_knowledge_shift(emg_knowledge *knowledge, emg_vec3 origin) {
    knowledge->self.position = emg_shifted(knowledge->self.position, origin);
    emg_board_shift(&knowledge->board, origin);
    emg_beliefs_shift(&knowledge->beliefs, origin);
    emg_noises_shift(&knowledge->noises, origin);
    emg_navigator_shift(&knowledge->navigator, origin);
    for (uint32_t i = 0; i < knowledge->neighbours.count; i++) {
        emg_neighbour *neighbour = &knowledge->neighbours.items[i];
        neighbour->position = emg_shifted(neighbour->position, origin);
    }
}

uint32_t emg_own_attitude(const emg_knowledge *knowledge, emerge_id body, uint32_t team) {
    uint32_t attitude = body ? emg_attitude_rules_get(&knowledge->attitudes, body) : 0;
    return attitude ? attitude : emg_attitude_rules_get(&knowledge->attitudes, team);
}
