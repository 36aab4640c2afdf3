#include "common/run.h"
#include "predators/rules/ecosystem.h"

#ifdef DEMO_DRAWS
#include "predators/view/view.h"
static const demo_display display = DEMO_DISPLAY(ecosystem_view);
#define DISPLAY (&display)
#else
#define DISPLAY NULL
#endif

int main(int argc, char **argv) {
    (void)argc;
    return demo_main(argv, &ecosystem_game, DISPLAY);
}
