#include "common/run.h"
#include "shooter/rules/battle.h"

#ifdef DEMO_DRAWS
#include "shooter/view/view.h"
static const demo_display display = DEMO_DISPLAY(battle_view);
#define DISPLAY (&display)
#else
#define DISPLAY NULL
#endif

int main(int argc, char **argv) {
    (void)argc;
    return demo_main(argv, &battle_game, DISPLAY);
}
