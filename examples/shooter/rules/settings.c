#include "shooter/rules/settings.h"

#include <string.h>

_Static_assert(sizeof(battle_settings) <= sizeof(demo_settings), "the settings must fit");

#define REAL(field, ...) DEMO_REAL(battle_settings, #field, field, __VA_ARGS__)
#define WHOLE(field, ...) DEMO_WHOLE(battle_settings, #field, field, __VA_ARGS__)
#define MENU(field, ...) DEMO_MENU(battle_settings, #field, field, __VA_ARGS__)
#define CHOICE(name, field, ...) DEMO_CHOICE(battle_settings, name, field, 0, __VA_ARGS__)

const char *const player_names[] = {"human", "camper", "flanker", "rusher", "sneak"};
static const char *const opponents[] = {"player", "arena"};
static const char *const searches[] = {"likely", "random"};
static const char *const squads[] = {"tactical", "plain"};
static const char *const answers[] = {"no", "yes"};

const demo_setting battle_setting_table[] = {
    CHOICE("player", player, player_names, "who plays; headless, scripts stand in for a human"),
    CHOICE("opponent", against_bots, opponents, "one player, or a bot for each soldier"),
    CHOICE("companion", companion, answers, "whether a soldier follows the player"),
    CHOICE("squad", plain_squad, squads, "with teamwork and roles, or each for himself"),
    CHOICE("search", random_search, searches, "which places the squad searches"),
    MENU(soldiers, 4, 1, MOST_SOLDIERS, 1, "the size of the squad"),
    MENU(player_health, 500, 1, 100000, 100, "the health of a lone player"),
    WHOLE(health, 100, 1, 100000, "the health of a soldier or a bot"),
    WHOLE(damage, 10, 0, 100000, "the health that a hit takes"),
    WHOLE(magazine, 20, 1, 1000, "rounds in a magazine"),
    WHOLE(grenades, 2, 0, 100, "how many each fighter carries"),
    WHOLE(blast, 100, 0, 100000, "the health that a grenade takes at its centre"),
    REAL(reload, 2, 0.1, 60, "seconds to reload"),
    REAL(spread, 1.5, 0, 30, "the deviation of a shot, in degrees"),
    REAL(moving_spread, 2, 0, 30, "what running at full speed adds to that"),
    REAL(aim_lag, 0.06, 0, 1, "seconds by which aim trails a moving target"),
    REAL(speed, 4.5, 1, 8, "running speed, in metres a second"),
    REAL(range, 18, 2, 100, "how far all see, in metres"),
    REAL(view, 130, 10, 360, "their field of view, in degrees"),
    REAL(share_delay, 0.2, 0, 5, "seconds until a sighting reaches the others"),
    REAL(grace, 2, 0, 60, "seconds for which a foe out of sight is still tracked"),
    WHOLE(cover_sight, 1, 0, 1, "1 counts seeing a foe's cover as seeing the foe"),
    REAL(combat_time, 4, 0, 600, "seconds of pressing the last known position"),
    REAL(search_time, 60, 0, 600, "seconds of searching after that"),
    {0},
};

bool check_battle_settings(const demo_settings *settings, demo_error *error) {
    battle_settings chosen;
    memcpy(&chosen, settings, sizeof chosen);
    if (chosen.against_bots && chosen.companion) {
        return demo_fail(error,
                         "opponent=arena has no player, so it does not go with companion=yes");
    }
    return !chosen.against_bots || chosen.player == HUMAN ||
           demo_fail(error, "opponent=arena has no player, so it does not go with player=%s",
                     player_names[chosen.player]);
}
