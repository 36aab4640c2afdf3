#include "sense/sight/newcomers.h"

#include "sense/workspace.h"

enum {
    // Among more bodies than this, it pays to ask attention how far it is worth searching.
    THRONG = 64
};

// This covers the rounding of coordinates far from the origin.
#define SLACK 0.25F

typedef struct search {
    emg_eyes *eyes;
    emg_attention *attention;
    emg_sight_rate rate;
    emg_ranks *found;
    float reach;                         // of the search in the index, or negative for none
    bool in_index[EMERGE_MAX_TEAMS + 2]; // by place in the census
    bool by_name[EMERGE_MAX_TEAMS + 2];  // likewise
} search;

// Teams.

static bool is_looked_for(const search *at, const emg_belief *facts) {
    return at->rate == EMG_RATE_GLANCE ||
           emg_attention_regard(at->attention, facts) != EMG_REGARD_IDLE;
}

// Returns the share of a span that lies within `reach` of a coordinate, or -1 for none.
static float share_near(float low, float high, float middle, float reach) {
    float overlap = emg_min(high, middle + reach) - emg_max(low, middle - reach);
    return overlap < 0 ? -1 : (overlap + 1) / (high - low + 1);
}

// Where attention cannot tell a team's bodies apart, it prefers the nearer. So none is of use
// beyond a distance at which one is not.
static float useful_reach(const search *at, const emg_team_census *team, emg_belief *facts) {
    const emerge_sight_desc *desc = at->eyes->desc;
    const emg_vec3 here = at->eyes->observer->body->position;
    float reach = desc->range;
    if (emg_attention_tells(at->attention, (team->any_tags ^ team->common_tags) & desc->tags)) {
        return reach;
    }
    while (reach > 1) {
        facts->position = (emg_vec3){here.x + 0.7F * reach, here.y, here.z};
        if (emg_attention_heeds(at->attention, facts)) {
            break;
        }
        reach *= 0.7F;
    }
    return reach;
}

static void plan_for_team(search *at, const emg_team_census *team, uint32_t place) {
    const emerge_sight_desc *desc = at->eyes->desc;
    const emg_observer *observer = at->eyes->observer;
    const emg_vec3 here = observer->body->position;
    const emg_box box = team->bounds;
    emg_belief facts = {.tags = team->any_tags & desc->tags,
                        .team = team->team,
                        .source = EMERGE_SOURCE_SIGHT,
                        .shows = true};
    if (!emg_tags_fit(facts.tags, desc->sought_tags, 0) || !is_looked_for(at, &facts) ||
        (desc->ignores_friends &&
         emg_is_friend(observer->knowledge, observer->scene->teams, &facts))) {
        return;
    }
    float across = share_near(box.left, box.right, here.x, desc->range + SLACK);
    float along = share_near(box.bottom, box.top, here.y, desc->range + SLACK);
    if (across < 0 || along < 0) {
        return;
    }
    at->by_name[place] = team->count <= EMG_FEW;
    at->in_index[place] = team->count > EMG_FEW;
    if (at->in_index[place]) {
        bool is_throng = (float)team->count * across * along > THRONG;
        at->reach = emg_max(at->reach, is_throng ? useful_reach(at, team, &facts) : desc->range);
    }
}

// Bodies.

static void offer(const search *at, uint32_t body) {
    if (EMG_PUSH(at->eyes->scene->memory, at->found)) {
        at->found->items[at->found->count - 1] = body;
    } else {
        const emg_learner *learner = &at->eyes->observer->learner;
        EMG_FAULT(learner->events, learner->agent, "out of memory for sight");
    }
}

static void offer_by_id(void *context, emerge_id body) {
    const search *at = context;
    if (emg_id_is_body(body) && emg_bodies_find(at->eyes->scene->bodies, body)) {
        offer(at, emg_id_index(body));
    }
}

// Returns how many bodies were near, of any team.
static uint32_t search_index(const search *at, emg_nearby *nearby) {
    const emg_observer *observer = at->eyes->observer;
    const emg_scene *scene = observer->scene;
    if (!emg_index_find(&scene->workspace->index, scene->memory, observer->body->position,
                        at->reach + SLACK, nearby)) {
        EMG_FAULT(observer->learner.events, observer->learner.agent, "out of memory for sight");
    }
    const uint8_t *places = scene->workspace->census->places;
    uint32_t near = at->found->count;
    at->found->count = 0;
    for (uint32_t i = 0; i < near; i++) {
        uint32_t body = emg_rank_item(at->found->items[i]);
        uint8_t team = emg_body_apparent_team(&scene->bodies->items[body]);
        at->found->items[at->found->count] = body;
        at->found->count += at->in_index[places[team]];
    }
    return near;
}

static bool is_newcomer(const search *at, const emg_belief *facts, uint32_t body) {
    const emg_beliefs *beliefs = &at->eyes->observer->knowledge->beliefs;
    return !emg_beliefs_find(beliefs, facts->body) && !emg_tally_find(beliefs, facts->body) &&
           is_looked_for(at, facts) &&
           emg_eyes_test(at->eyes, body).verdict == EMERGE_SIGHT_UNNOTICED &&
           emg_attention_heeds(at->attention, facts);
}

static void rank_newcomers(const search *at) {
    uint32_t kept = 0;
    if (at->found->count > 0) {
        emg_eyes_focus(at->eyes);
        emg_eyes_cull(at->eyes, at->found);
    }
    for (uint32_t i = 0; i < at->found->count; i++) {
        uint32_t body = emg_rank_item(at->found->items[i]);
        const emg_belief facts = emg_eyes_facts(at->eyes, body);
        if (is_newcomer(at, &facts, body)) {
            at->found->items[kept++] = emg_attention_order(at->attention, &facts, body);
        }
    }
    at->found->count = kept;
    emg_ranks_order(at->found);
}

uint32_t emg_list_newcomers(emg_eyes *eyes, emg_attention *attention, emg_sight_rate rate) {
    const emg_sense_workspace *workspace = eyes->scene->workspace;
    const emg_census *census = workspace->census;
    emg_nearby *nearby = &workspace->lanes.items[eyes->observer->lane->index]->nearby;
    search at = {eyes, attention, rate, &nearby->found, .reach = -1};
    for (uint32_t i = 0; i < census->count; i++) {
        plan_for_team(&at, &census->teams[i], i + 1);
    }
    nearby->found.count = 0;
    uint32_t near = at.reach >= 0 ? search_index(&at, nearby) : 0;
    for (uint32_t i = 0; i < census->count; i++) {
        for (uint32_t k = 0; at.by_name[i + 1] && k < census->teams[i].count; k++) {
            offer(&at, census->teams[i].first[k]);
        }
    }
    emg_attention_list_exceptions(attention, offer_by_id, &at);
    near = near > at.found->count ? near : at.found->count;
    rank_newcomers(&at);
    return near;
}
