// The host actions of the trees: PerformTask, Kill and Report.
#include "deduction/rules/voyage.h"

// Longer than a strike, so that a witness's meeting does not cut it short.
#define REPORT_SECONDS 1.2F

void declare_deeds(voyage *game) {
    const emerge_port seconds = {"seconds", NULL, EMERGE_TYPE_REAL, EMERGE_PORT_IN};
    emerge_id *actions = game->actions;
    CHECK(game, emerge_action_declare(game->world, "PerformTask", &seconds, sizeof seconds, 1,
                                      &actions[PERFORMING]));
    CHECK(game, emerge_action_declare(game->world, "Kill", NULL, 0, 0, &actions[STRIKING]));
    CHECK(game, emerge_action_declare(game->world, "Report", NULL, 0, 0, &actions[REPORTING]));
}

static void leave_corpse(voyage *game, crewmate *victim) {
    emerge_body_desc desc;
    emerge_body_desc_init(&desc, sizeof desc);
    desc.team = 0; // It is still one of the crew.
    desc.tags = TAG_CORPSE;
    desc.position = vec3_of(victim->position);
    desc.stance = EMERGE_STANCE_PRONE;
    desc.hidden_from = EMERGE_SENSE_PROXIMITY;
    victim->died_at = victim->position;
    CHECK(game, emerge_body_create(game->world, &desc, &victim->corpse));
}

// The victim dies at once. The rest of the strike is the time in which it can be seen.
static bool strike(voyage *game, crewmate *killer, const emerge_ticket *ticket) {
    int number = crewmate_of(game, ticket->target);
    crewmate *victim = number == NOBODY ? NULL : &game->crew[number];
    if (!victim || victim->state != ALIVE ||
        vec2_distance(killer->position, victim->position) > 1.5F * REACH) {
        return false;
    }
    killer->victim = number;
    game->counts.kills++;
    CHECK(game, emerge_recording_note(game->world, victim->id, "is killed"));
    make_ghost(game, victim, KILLED);
    leave_corpse(game, victim);
    show_striking(game, killer, true);
    CHECK(game, emerge_set_handle(game->world, killer->id, "last_victim", victim->corpse));
    return CHECK(game, emerge_ticket_lock(game->world, ticket->id, 1));
}

// What the caller believes when it starts to shout is what it reports.
static bool raise_alarm(voyage *game, crewmate *caller, const emerge_ticket *ticket) {
    return emerge_get_belief(game->world, caller->id, ticket->target, &caller->alarm,
                             sizeof caller->alarm) == EMERGE_OK &&
           CHECK(game, emerge_ticket_lock(game->world, ticket->id, 1));
}

static bool begin(voyage *game, crewmate *mate, const emerge_ticket *ticket) {
    if (mate->doing == STRIKING) {
        return strike(game, mate, ticket);
    }
    return mate->doing != REPORTING || raise_alarm(game, mate, ticket);
}

static void complete(voyage *game, crewmate *mate) {
    if (mate->doing == PERFORMING) {
        mate->tasks_done++;
        CHECK(game, emerge_set_integer(game->world, mate->id, "tasks_done", mate->tasks_done));
    } else if (mate->doing == STRIKING) {
        show_striking(game, mate, false);
    } else {
        call_meeting(game, mate);
    }
}

static float duration_of(voyage *game, deed kind, const emerge_ticket *ticket) {
    double seconds = (double)(kind == STRIKING ? STRIKE_SECONDS : REPORT_SECONDS);
    if (kind == PERFORMING) {
        CHECK(game, emerge_get_real(game->world, ticket->id, "seconds", &seconds));
    }
    return (float)seconds;
}

static deed deed_of(const voyage *game, emerge_id action) {
    deed kind = PERFORMING;
    while (kind < REPORTING && game->actions[kind] != action) {
        kind++;
    }
    return kind;
}

static void finish(voyage *game, crewmate *mate, const emerge_ticket *ticket, bool succeeded) {
    CHECK(game, emerge_ticket_finish(game->world, ticket->id, succeeded));
    if (succeeded) {
        complete(game, mate);
    }
    mate->doing = NO_DEED;
}

static void perform(voyage *game, crewmate *mate) {
    emerge_ticket ticket; // These trees hold one at a time.
    uint32_t count = 0;
    mate->doing = NO_DEED;
    if (!CHECK(game,
               emerge_get_tickets(game->world, mate->id, &ticket, sizeof ticket, 1, &count)) ||
        count == 0) {
        return;
    }
    mate->doing = deed_of(game, ticket.action);
    mate->progress = (ticket.age + STEP / 2) / duration_of(game, mate->doing, &ticket);
    if (!ticket.locked && !begin(game, mate, &ticket)) {
        finish(game, mate, &ticket, false);
    } else if (mate->progress >= 1) {
        finish(game, mate, &ticket, true);
    }
}

void perform_deeds(voyage *game) {
    for (int i = 0; i < game->settings.crew && !game->gathering.is_on; i++) {
        perform(game, &game->crew[i]);
    }
}
