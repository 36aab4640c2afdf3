#include "sense/perception.h"

#include "base/assert.h"
#include "know/marking.h"
#include "sense/always_known.h"
#include "sense/sensors.h"
#include "sense/touch.h"
#include "sense/workspace.h"

static void perceive(const emg_observer *observer) {
    emg_knowledge *knowledge = observer->knowledge;
    emg_feel_self(&knowledge->self, observer->body);
    if (knowledge->beliefs.marks.count > 0) {
        emg_lapse_marks(&knowledge->beliefs, observer->learner.now);
    }
    if (observer->is_thinking) {
        emg_sense_touch(observer);
    }
    for (emg_sense sense = 0; sense < EMG_SENSE_COUNT; sense++) {
        const emg_sense_type *type = emg_senses[sense].type;
        if (type->sense && (observer->sensors->enabled >> sense & 1)) {
            type->sense(observer->sensors->of[sense], observer);
        } else if (type->idle) {
            type->idle(observer);
        }
    }
    if (knowledge->beliefs.has_pinned) {
        emg_renew_pinned_beliefs(observer);
    }
    if (observer->is_thinking) {
        emg_beliefs_fade(&knowledge->beliefs, &observer->learner);
        emg_noises_fade(&knowledge->noises, observer->scene->now, knowledge->beliefs.span);
    }
}

void emg_foresee_senses(const emg_observer *observer, uint32_t spare) {
    // The real run begins with this too, so it changes nothing.
    emg_feel_self(&observer->knowledge->self, observer->body);
    if (observer->is_thinking) {
        emg_foresee_touch(observer, spare);
    }
    for (emg_sense sense = 0; sense < EMG_SENSE_COUNT; sense++) {
        const emg_sense_type *type = emg_senses[sense].type;
        if (type->foresee && (observer->sensors->enabled >> sense & 1)) {
            type->foresee(observer->sensors->of[sense], observer, spare);
        }
    }
}

void emg_perceive(const emg_observer *group, uint32_t count) {
    EMG_ASSERT(count > 0 && count <= EMG_SENSING_GROUP);
    for (emg_sense sense = 0; sense < EMG_SENSE_COUNT; sense++) {
        const emg_sense_row *row = &emg_senses[sense];
        if (row->type->prepare && (group->scene->senses & row->bit)) {
            row->type->prepare(group, count);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        perceive(&group[i]);
    }
}

static void foretell_fading(const emg_knowledge *knowledge, emg_quiet *quiet) {
    const emg_beliefs *beliefs = &knowledge->beliefs;
    emg_time oldest =
        knowledge->noises.count > 0 ? knowledge->noises.items[0].heard_at : EMG_FOREVER;
    for (uint32_t i = 0; i < beliefs->count; i++) {
        const emg_belief *belief = &beliefs->items[i];
        if (emg_belief_is_live(belief)) {
            quiet->in_sight |= UINT64_C(1) << emg_id_index(belief->body) % 64;
        } else if (belief->perceived_at < oldest) {
            oldest = belief->perceived_at;
        }
    }
    emg_end_quiet_by(quiet,
                     beliefs->span > 0 ? oldest + beliefs->span - EMG_SAME_MOMENT : EMG_FOREVER);
    emg_end_quiet_by(quiet, beliefs->marks.count > 0 ? beliefs->marks.quiet_until - EMG_SAME_MOMENT
                                                     : EMG_FOREVER);
    const bool is_busy = beliefs->tally.count > 0 || beliefs->was_tally_full || beliefs->has_pinned;
    emg_end_quiet_by(quiet, is_busy ? 0 : EMG_FOREVER);
}

bool emg_foretell_quiet(const emg_observer *observer, emg_quiet *quiet) {
    *quiet = (emg_quiet){.until = quiet->until};
    emg_foretell_touch(observer, quiet);
    for (emg_sense sense = 0; sense < EMG_SENSE_COUNT; sense++) {
        const emg_sense_type *type = emg_senses[sense].type;
        if (observer->sensors->enabled >> sense & 1) {
            if (!type->foretell) {
                return false;
            }
            type->foretell(observer->sensors->of[sense], observer, quiet);
        }
    }
    foretell_fading(observer->knowledge, quiet);
    return quiet->until > observer->learner.now &&
           emg_begin_quiet(&observer->scene->workspace->stillness, observer->body->position, quiet);
}
