#include "world/settling.h"

#include "act/crossing.h"
#include "act/door_touch.h"
#include "act/path_planning.h"
#include "act/route_review.h"
#include "tactics/cover_use.h"
#include "tactics/line_of_fire.h"
#include "world/drafting.h"
#include "world/groups.h"
#include "world/queues.h"
#include "world/squads.h"

static bool has_spots(const emerge_world *world) {
    return world->state.spots.pool.ids.count > 0;
}

static bool open_reservations(const emg_tick *tick) {
    emerge_world *world = tick->world;
    return emg_reservations_open(&world->reservations, &world->memory, &tick->scene,
                                 world->state.tactics.items) &&
           (!has_spots(world) || emg_world_reserve_for_absentees(world));
}

bool emg_world_list_reservations(const emg_tick *tick) {
    emerge_world *world = tick->world;
    bool has_room =
        emg_spot_index_update(&world->reservations.index, &world->memory, &world->state.spots) &&
        open_reservations(tick);
    uint32_t count = has_spots(world) ? world->state.roster.visits.count : 0;
    for (uint32_t turn = 0; has_room && turn < count; turn++) {
        const uint32_t slot = world->state.roster.visits.items[turn];
        const emg_requests *requests = emg_requests_of(world, slot);
        if (requests->first) {
            emg_claimant claimant = {emg_agent_at(world, slot)->id, emg_body_of(world, slot)->team};
            has_room =
                emg_reservations_enter(&world->reservations, &world->memory, claimant, requests);
        }
    }
    return has_room;
}

static void review_tactics(emerge_world *world, uint32_t slot) {
    emg_tactics *tactics = emg_tactics_of(world, slot);
    emg_requests *requests = emg_requests_of(world, slot);
    const emg_knowledge *knowledge = emg_knowledge_of(world, slot);
    if (!tactics) {
        return;
    }
    if (emg_review_cover(tactics, requests, &knowledge->self, &world->state.spots)) {
        emg_body_of(world, slot)->cover = tactics->cover;
    }
    emg_renew_lines_of_fire(requests, knowledge, world->state.now);
    emg_end_lapsed(requests, &emg_flank_request, world->state.now);
    const emg_claimant claimant = {knowledge->self.id, knowledge->self.team};
    if (!emg_enter_ground(&world->reservations, &world->memory, claimant, requests)) {
        EMG_FAULT(&world->events, claimant.agent, "out of memory for a claim");
    }
}

static void list_door_opener(emerge_world *world, uint32_t slot) {
    const emg_ticket *ticket = emg_door_ticket(emg_actor_of(world, slot));
    if (ticket) {
        const emg_mover mover = emg_mover_of(world, slot, &world->events);
        emg_add_door_opener(&world->door_openers, &mover, ticket->target);
    }
}

static void touch_doors(emerge_world *world, uint32_t slot) {
    const emg_mover mover = emg_mover_of(world, slot, &world->events);
    emg_touch_doors(&mover);
}

static void resume_opening(emerge_world *world, uint32_t slot) {
    if (emg_door_ticket(emg_actor_of(world, slot))) {
        const emg_mover mover = emg_mover_of(world, slot, &world->events);
        emg_resume_opening(&mover);
    }
}

static void review_route(emerge_world *world, uint32_t slot) {
    emg_navigator *navigator = &emg_knowledge_of(world, slot)->navigator;
    if (navigator->notes.count > 0) {
        emg_age_notes(navigator, &world->state.features, world->state.now);
    }
    if (emg_actor_needs_route(emg_actor_of(world, slot))) {
        emg_mover mover = emg_mover_of(world, slot, &world->events);
        mover.is_watched = emg_is_watched(world, emg_agent_at(world, slot));
        emg_review_route(&mover, world->state.navigation_changed, &world->state.recent_flips,
                         &world->state.ground_change, &world->door_openers);
    }
}

static void queue_for_link(emerge_world *world, uint32_t slot) {
    const emg_self *self = &emg_knowledge_of(world, slot)->self;
    if (!emg_link_queues_add(&world->link_queues, &world->memory,
                             &emg_actor_of(world, slot)->route.crossing, self->team,
                             world->state.now)) {
        EMG_FAULT(&world->events, self->id, "out of memory for a link");
    }
}

static void announce_tickets(emerge_world *world, uint32_t slot) {
    emg_tickets *tickets = &emg_actor_of(world, slot)->tickets;
    if (tickets->held.count > 0) {
        emg_tickets_announce(tickets, emg_agent_at(world, slot)->id, &world->names, &world->events);
    }
}

static inline void for_each_in_line(emerge_world *world, void (*visit)(emerge_world *, uint32_t)) {
    for (uint32_t place = 0; place < world->line.count; place++) {
        visit(world, world->line.items[place]);
    }
}

void emg_world_settle(emg_tick *tick) {
    emerge_world *world = tick->world;
    if (has_spots(world) && open_reservations(tick)) {
        emg_serve(tick, EMG_QUEUE_CLAIMS, false);
    }
    world->reservations.ground.count = 0;
    for_each_in_line(world, review_tactics);
    world->chooser.tests = 0;
    emg_draft_tactics(tick);
    emg_serve(tick, EMG_QUEUE_TACTICS, false);
    emg_world_dispatch(tick);
    emg_world_form_groups(world);
    world->door_openers.list.count = 0;
    world->door_openers.teams = &world->state.teams;
    if (emg_feature_count(&world->state.features, EMG_KIND_DOOR) > 0) {
        for_each_in_line(world, list_door_opener);
        for_each_in_line(world, touch_doors);
    }
    for_each_in_line(world, review_route);
    world->state.navigation_changed = false;
    world->state.recent_flips.count = 0;
    world->state.ground_change = (emg_ground_change){0};
    if (emg_feature_count(&world->state.features, EMG_KIND_LINK) > 0) {
        for_each_in_line(world, queue_for_link);
        emg_link_queues_admit(&world->link_queues, &world->state.features, &world->state.teams);
    }
    emg_draft_paths(tick);
    emg_serve(tick, EMG_QUEUE_PATHS, false);
    if (world->door_openers.list.count > 0) {
        for_each_in_line(world, resume_opening);
    }
    for_each_in_line(world, announce_tickets);
}
