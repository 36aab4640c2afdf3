#include "common/run.h"
#include "deduction/rules/voyage.h"

#ifdef DEMO_DRAWS
#include "deduction/view/view.h"
static const demo_display display = DEMO_DISPLAY(voyage_view);
#define DISPLAY (&display)
#else
#define DISPLAY NULL
#endif

int main(int argc, char **argv) {
    (void)argc;
    return demo_main(argv, &voyage_game, DISPLAY);
}
