// The figures of a game, and of a series.
#include "shooter/rules/battle.h"

typedef struct totals {
    score sums;
    uint64_t games;
    uint64_t wins[SIDES];
    uint64_t draws;
    uint64_t steps;
    uint64_t hash;
} totals;

static const char *const tally_names[TALLIES] = {
    [DOUBLE_CLAIMS] = "double_claims",
    [DEAD_CLAIMS] = "dead_claims",
    [COVERS_TAKEN] = "covers_taken",
    [QUICK_RETURNS] = "quick_returns",
    [FLANKS] = "flanks",
    [FLANKS_UNANSWERED] = "flanks_unanswered",
    [SEARCHES] = "searches",
    [SEARCHES_UNENDED] = "searches_unended",
    [SHOTS] = "shots",
    [SHOTS_AT_WALLS] = "shots_at_walls",
    [SHOTS_AT_ALLIES] = "shots_at_allies",
    [FRIENDLY_HITS] = "friendly_hits",
    [HITS_FROM_BEHIND] = "hits_from_behind",
    [GRENADES_THROWN] = "grenades_thrown",
};

static bool is_over(const void *game) {
    return count_living(game, SQUAD) == 0 || count_living(game, OPPONENTS) == 0;
}

static void add_score(score *sum, const score *more) {
    for (int i = 0; i < TALLIES; i++) {
        sum->counts[i] += more->counts[i];
    }
    for (int i = 0; i <= LONGEST_REACTION; i++) {
        sum->reactions[i] += more->reactions[i];
    }
    sum->search_steps += more->search_steps;
}

static void add_up(void *series, const void *context) {
    const battle *game = context;
    totals *sum = series;
    bool squad_lives = count_living(game, SQUAD) > 0;
    bool opponents_live = count_living(game, OPPONENTS) > 0;
    demo_add_to_hash(&sum->hash, game->world, game->random, game->error);
    sum->games++;
    sum->wins[SQUAD] += squad_lives && !opponents_live;
    sum->wins[OPPONENTS] += opponents_live && !squad_lives;
    sum->draws += !squad_lives && !opponents_live;
    sum->steps += game->steps;
    add_score(&sum->sums, &game->books.sums);
}

// The least time that so many percent of the reactions took no more than. NaN if there was none.
static double reaction_percentile(const score *sums, uint64_t percent) {
    uint64_t count = 0;
    for (int steps = 0; steps <= LONGEST_REACTION; steps++) {
        count += sums->reactions[steps];
        if (count > 0 && 100 * count >= percent * sums->counts[FLANKS]) {
            return (double)steps / STEPS_PER_SECOND;
        }
    }
    return (double)NAN;
}

static void report(const void *series, demo_record *result) {
    const totals *sum = series;
    const score *sums = &sum->sums;
    demo_record_count(result, "squad_wins", sum->wins[SQUAD]);
    demo_record_count(result, "player_wins", sum->wins[OPPONENTS]);
    demo_record_count(result, "draws", sum->draws);
    demo_record_real(result, "flank_reaction_p95", reaction_percentile(sums, 95));
    demo_record_real(result, "flank_reaction_max", reaction_percentile(sums, 100));
    demo_record_mean(result, "mean_search_seconds", (double)sums->search_steps / STEPS_PER_SECOND,
                     (double)sums->counts[SEARCHES]);
    for (int i = 0; i < TALLIES; i++) {
        demo_record_count(result, tally_names[i], sums->counts[i]);
    }
    demo_record_mean(result, "mean_seconds", (double)sum->steps / STEPS_PER_SECOND,
                     (double)sum->games);
    demo_record_hash(result, sum->hash);
}

const demo_ending battle_ending = {is_over, sizeof(totals), add_up, report};

void sample_battle(const void *context, demo_record *row) {
    const battle *game = context;
    demo_record_count(row, "soldiers", (uint64_t)count_living(game, SQUAD));
    demo_record_count(row, "opponents", (uint64_t)count_living(game, OPPONENTS));
    demo_record_count(row, "alert", game->books.alert);
    for (int i = 0; i < TALLIES; i++) {
        demo_record_count(row, tally_names[i], game->books.sums.counts[i]);
    }
}
