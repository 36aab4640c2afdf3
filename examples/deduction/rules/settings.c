#include "deduction/rules/settings.h"

#include <string.h>

_Static_assert(sizeof(voyage_settings) <= sizeof(demo_settings), "the settings must fit");

#define REAL(field, ...) DEMO_REAL(voyage_settings, #field, field, __VA_ARGS__)
#define WHOLE(field, ...) DEMO_WHOLE(voyage_settings, #field, field, __VA_ARGS__)
#define MENU(field, ...) DEMO_MENU(voyage_settings, #field, field, __VA_ARGS__)

const demo_setting voyage_setting_table[] = {
    MENU(crew, 10, 3, MOST_CREW, 1, "how many are aboard, the killers included"),
    MENU(killers, 2, 1, 5, 1, "how many of them are killers"),
    MENU(chance_to_kill, 60, 0, 100, 5, "percent: a killer hunts, and does not meander"),
    WHOLE(chance_to_meander, 25, 0, 99, "percent: an innocent meanders before its next task"),
    WHOLE(tasks, 7, 1, MOST_TASKS, "the tasks dealt to each innocent"),
    WHOLE(memory, 30, 0, 600, "seconds that testimony reaches back; 0 keeps no record at all"),
    WHOLE(lies, 1, 0, 1, "0 makes killers tell what they saw and where they were"),
    REAL(cooldown, 15, 0, 1000, "seconds without a kill after a killer's last, or a meeting"),
    REAL(range, 9, 1, 100, "how far the crew see, in metres"),
    REAL(view, 140, 10, 360, "their field of view, in degrees"),
    REAL(walk, 2.8, 0.5, 6, "walking speed, in metres a second"),
    REAL(run, 3.8, 0.5, 6, "the speed of a chase, or of a run to a body"),
    {0},
};

bool check_voyage_settings(const demo_settings *settings, demo_error *error) {
    voyage_settings chosen;
    memcpy(&chosen, settings, sizeof chosen);
    return 2 * chosen.killers < chosen.crew ||
           demo_fail(error, "%d killers need a crew of %d or more, or they have won already",
                     (int)chosen.killers, 2 * (int)chosen.killers + 1);
}
