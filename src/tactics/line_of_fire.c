#include "tactics/line_of_fire.h"

#include "base/stance.h"

#define SAFETY_GAP 0.25F // metres between a shot and an ally
#define LEAD_TIME 0.3F   // for which an ally is taken to keep moving

emg_vec3 emg_head_over(const emg_self *self, emg_vec3 place) {
    return emg_eye(place, self->height, EMERGE_STANCE_STAND);
}

static emg_vec3 muzzle_at(const emg_tactician *agent, emg_vec3 place, uint32_t stance) {
    return emg_raised(place, agent->tactics->policy.muzzle *
                                 emg_stance_height(agent->knowledge->self.height, stance));
}

static bool can_fire_from(const emg_tactician *agent, emg_vec3 place, emg_vec3 target) {
    return emg_is_clear(&agent->caster, EMERGE_CHANNEL_FIRE,
                        muzzle_at(agent, place, EMERGE_STANCE_STAND),
                        emg_head_over(&agent->knowledge->self, target), EMERGE_NONE);
}

static bool peek_over(const emg_tactician *agent, const emg_spot *cover, float offset,
                      emg_vec3 target, emg_vec3 *place) {
    *place = emg_cover_point(cover, offset);
    return can_fire_from(agent, *place, target);
}

static bool peek_round(const emg_tactician *agent, const emg_spot *cover, float side,
                       emg_vec3 target, emg_vec3 *place) {
    emg_walker walker = emg_tactician_walker(agent);
    float end = side * cover->length / 2;
    *place = emg_cover_point(cover, end + side * emg_peek_step(agent->knowledge->self.radius));
    return can_fire_from(agent, *place, target) &&
           emg_can_walk(&walker, emg_cover_point(cover, end), *place);
}

bool emg_find_peek(const emg_tactician *agent, const emg_spot *cover, float offset, emg_vec3 target,
                   emg_vec3 *place) {
    float side =
        emg_cross_z(emg_cover_facing(cover), emg_sub(target, cover->position)) < 0 ? -1 : 1;
    if (muzzle_at(agent, (emg_vec3){0, 0, 0}, EMERGE_STANCE_STAND).z <= cover->height) {
        return peek_round(agent, cover, side, target, place) ||
               peek_round(agent, cover, -side, target, place);
    }
    float end = side * cover->length / 2;
    return peek_over(agent, cover, offset, target, place) ||
           (end != 0 && (peek_over(agent, cover, end, target, place) ||
                         peek_over(agent, cover, -end, target, place)));
}

// A new query takes the place of the one that would lapse first.
const emg_line_of_fire *emg_watch_line_of_fire(emg_tactics *tactics, emerge_id target, emg_vec3 aim,
                                               emg_time until) {
    emg_line_of_fire *line = tactics->lines;
    emg_line_of_fire *end = line + tactics->line_count;
    emg_line_of_fire *spare = line;
    for (; line < end && line->target != target; line++) {
        spare = line->lapses_at < spare->lapses_at ? line : spare;
    }
    if (line == end) {
        line = tactics->line_count < EMG_MAX_LINES_OF_FIRE ? &tactics->lines[tactics->line_count++]
                                                           : spare;
        *line = (emg_line_of_fire){.target = target};
    }
    // The answer about one place says nothing of another.
    line->is_clear &= target != EMERGE_NONE || emg_distance(line->aim, aim) < 1;
    line->aim = aim;
    line->lapses_at = until;
    return line;
}

typedef struct shot {
    emg_vec3 from;
    emg_vec3 to;
} shot;

static bool would_hit(shot line, emg_vec3 base, float radius, float height) {
    emg_vec3 way = emg_sub(line.to, line.from);
    emg_vec3 flat = emg_flat(way);
    float share = emg_dot(emg_sub(base, line.from), flat) / emg_max(emg_dot(flat, flat), 1e-12F);
    emg_vec3 nearest = emg_along(line.from, way, emg_min(share, 1));
    return share > 0 && emg_flat_distance(nearest, base) < radius + SAFETY_GAP &&
           nearest.z > base.z && nearest.z < base.z + height + SAFETY_GAP;
}

static bool endangers(shot line, const emg_self *ally) {
    float height = emg_stance_height(ally->height, ally->stance);
    return would_hit(line, ally->position, ally->radius, height) ||
           would_hit(line, emg_along(ally->position, ally->velocity, LEAD_TIME), ally->radius,
                     height);
}

static bool is_among(const emg_self *const *mates, uint32_t count, emerge_id body) {
    while (count > 0 && mates[count - 1]->id != body) {
        count--;
    }
    return count > 0;
}

// A friend that has not told its size is taken to be like the agent, and standing.
static bool endangers_a_friend(const emg_tactician *agent, shot line, emerge_id target,
                               const emg_self *const *mates, uint32_t mate_count) {
    const emg_knowledge *knowledge = agent->knowledge;
    for (uint32_t i = 0; i < mate_count; i++) {
        if (mates[i] != &knowledge->self && mates[i]->id != target && endangers(line, mates[i])) {
            return true;
        }
    }
    for (uint32_t i = 0; i < knowledge->beliefs.count; i++) {
        const emg_belief *belief = &knowledge->beliefs.items[i];
        emg_self ally = {.position = belief->position,
                         .velocity = belief->velocity,
                         .radius = knowledge->self.radius,
                         .height = knowledge->self.height};
        bool is_fresh =
            emg_belief_is_live(belief) || agent->now - belief->perceived_at < EMG_SECOND;
        if (is_fresh && belief->body != target && endangers(line, &ally) &&
            !is_among(mates, mate_count, belief->body) && emg_is_friend_of(agent, belief)) {
            return true;
        }
    }
    return false;
}

void emg_check_lines_of_fire(const emg_tactician *agent, const emg_self *const *mates,
                             uint32_t mate_count) {
    emg_tactics *tactics = agent->tactics;
    const emg_self *self = &agent->knowledge->self;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tactics->line_count; i++) {
        emg_line_of_fire line = tactics->lines[i];
        const emg_belief *belief = emg_beliefs_find(&agent->knowledge->beliefs, line.target);
        if (line.lapses_at < agent->now || (line.target && !belief)) {
            continue;
        }
        line.aim = belief ? belief->point : line.aim;
        shot way = {muzzle_at(agent, self->position, self->stance), line.aim};
        line.is_clear =
            !endangers_a_friend(agent, way, line.target, mates, mate_count) &&
            emg_is_clear(&agent->caster, EMERGE_CHANNEL_FIRE, way.from, way.to, line.target);
        tactics->lines[kept++] = line;
    }
    tactics->line_count = kept;
}
