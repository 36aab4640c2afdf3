// The order of a meeting: who speaks when, the count of the votes, and the ejection.
#include "deduction/rules/voyage.h"

// In steps.
enum {
    OPENING = 15,
    PER_STATEMENT = 10,
    PER_VOTE = 3,
    VERDICT = 45,
    STRIKE_IN_QUESTION = 5 * STEPS_PER_SECOND
};

static void open_inquest(voyage *game, const crewmate *caller) {
    inquest *table = &game->gathering.table;
    bool saw_kill = caller->alarm.tags & TAG_STRIKING;
    uint32_t span =
        saw_kill ? STRIKE_IN_QUESTION : (uint32_t)game->settings.memory * STEPS_PER_SECOND;
    uint32_t first = table->now + 1; // after the last meeting
    *table = (inquest){.caller = caller->memory.self,
                       .victim = saw_kill ? NOBODY : crewmate_of(game, caller->alarm.body),
                       .scene = room_at(vec2_of(caller->alarm.position)),
                       .since = game->clock > first + span ? game->clock - span : first,
                       .now = game->clock};
    for (int i = 0; i < game->settings.crew; i++) {
        table->present |= (uint32_t)(game->crew[i].state == ALIVE) << i;
    }
    say(table, (statement){.kind = FOUND_BODY,
                           .speaker = table->caller,
                           .subject = table->victim,
                           .room = table->scene});
    game->counts.called_by_witness += saw_kill;
}

// Each round goes once round the table, from the caller.
static void hear_testimony(voyage *game) {
    testimony_round *const rounds[] = {tell_of_victim, tell_alibi, tell_of_others,
                                       answer_accusation};
    inquest *table = &game->gathering.table;
    for (size_t round = 0; round < DEMO_COUNT(rounds); round++) {
        for (int turn = 0; turn < MOST_CREW; turn++) {
            int speaker = (table->caller + turn) % MOST_CREW;
            if (is_in(table->present, speaker)) {
                rounds[round](table, &game->crew[speaker].memory, &game->random);
            }
        }
    }
}

// A tie ejects nobody.
static int most_voted(const int *votes_against) {
    int leader = NOBODY;
    int most = 0;
    for (int i = 0; i < MOST_CREW; i++) {
        if (votes_against[i] >= most) {
            leader = votes_against[i] > most ? i : NOBODY;
            most = votes_against[i];
        }
    }
    return leader;
}

static void hold_vote(voyage *game) {
    meeting *held = &game->gathering;
    int votes_against[MOST_CREW] = {0};
    for (int i = 0; i < MOST_CREW; i++) {
        held->votes[i] = NOBODY;
        if (is_in(held->table.present, i)) {
            held->votes[i] = cast_vote(&held->table, &game->crew[i].memory, &game->random);
        }
        if (held->votes[i] != NOBODY) {
            votes_against[held->votes[i]]++;
        }
    }
    held->ejected = most_voted(votes_against);
}

static void clear_corpses(voyage *game) {
    for (crewmate *mate = game->crew; mate < game->crew + game->settings.crew; mate++) {
        if (mate->corpse) {
            CHECK(game, emerge_body_destroy(game->world, mate->corpse));
        }
        mate->corpse = EMERGE_NONE;
        mate->previous = mate->position;
    }
}

void call_meeting(voyage *game, const crewmate *caller) {
    game->gathering = (meeting){.is_on = true, .table.now = game->gathering.table.now};
    game->counts.meetings++;
    open_inquest(game, caller);
    hear_testimony(game);
    hold_vote(game);
    clear_corpses(game);
    seat_crew(game);
}

static void eject(voyage *game, crewmate *mate) {
    int killers = count_alive(game, true);
    game->counts.ejections++;
    game->counts.killers_ejected += mate->is_killer;
    game->counts.killer_shares += (double)killers / (killers + count_alive(game, false));
    make_ghost(game, mate, EJECTED);
}

static void adjourn(voyage *game) {
    game->gathering.is_on = false;
    if (game->gathering.ejected != NOBODY) {
        eject(game, &game->crew[game->gathering.ejected]);
    }
    for (int i = 0; i < game->settings.crew; i++) {
        close_the_case(&game->crew[i].memory);
    }
}

void continue_meeting(voyage *game) {
    meeting *held = &game->gathering;
    if (--held->wait > 0) {
        return;
    }
    if (held->statements_heard < held->table.statement_count) {
        held->wait = held->statements_heard == 0 ? OPENING : PER_STATEMENT;
        held->statements_heard++;
    } else if (held->votes_shown < game->settings.crew) {
        held->wait = held->votes[held->votes_shown] == NOBODY ? 0 : PER_VOTE;
        held->votes_shown++;
    } else if (!held->verdict_shown) {
        held->verdict_shown = true;
        held->wait = VERDICT;
    } else {
        adjourn(game);
    }
}
