#include "common/run.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    EXIT_RUN_FAILED = 1,
    EXIT_BAD_USAGE = 2
};

double demo_run_seconds(const demo_run *run) {
    return (double)run->steps / run->rules->steps_per_second;
}

static void write_sample(const demo_run *run) {
    if (run->csv && run->steps % run->rules->steps_per_second == 0) {
        demo_record row = {.count = 0};
        demo_record_count(&row, "seconds", run->steps / run->rules->steps_per_second);
        run->rules->sample(run->game, &row);
        demo_record_write_csv(&row, run->steps == 0, run->csv);
    }
}

bool demo_run_step(demo_run *run) {
    double limit = run->options.seconds;
    if (demo_failed(&run->error) || (limit >= 0 && demo_run_seconds(run) >= limit)) {
        return false;
    }
    run->rules->step(run->game);
    run->steps++;
    write_sample(run);
    if (run->observe) {
        run->observe(run->view_state, run->game);
    }
    return true;
}

static void play_headless(demo_run *run) {
    demo_options *options = &run->options;
    options->seconds = options->seconds < 0 ? run->rules->default_seconds : options->seconds;
    int shown = 0;
    while (demo_run_step(run)) {
        int percent = (int)(50 * demo_run_seconds(run) / options->seconds) * 2;
        if (!options->json && percent > shown) {
            fprintf(stderr, "\r%s: %.0f of %g s", run->rules->name, demo_run_seconds(run),
                    options->seconds);
            shown = percent;
        }
    }
    fputs(shown > 0 ? "\n" : "", stderr);
}

static void play(demo_run *run, const demo_display *display) {
    char default_picture[64];
    const char *picture = run->options.screenshot;
    bool wants_window = !run->options.headless;
    if (wants_window && display && display->play(run, display->view)) {
        return;
    }
    if (wants_window) {
        fputs(display ? "There is no display, so this runs headless.\n"
                      : "This build cannot draw, so it runs headless.\n",
              stderr);
        snprintf(default_picture, sizeof default_picture, "%s.png", run->rules->name);
        picture = picture ? picture : default_picture;
    }
    play_headless(run);
    if (picture && display && !demo_failed(&run->error)) {
        display->take_picture(run, display->view, picture);
    }
}

static void print_result(const demo_run *run) {
    demo_record result = {.count = 0};
    demo_record_count(&result, "seed", run->options.setup.seed);
    demo_record_real(&result, "seconds", demo_run_seconds(run));
    run->rules->report(run->game, &result);
    (run->options.json ? demo_record_write_json : demo_record_write_summary)(&result, stdout);
}

// Before the run, so that a wrong path costs no time. Appending harms no file that is there.
static bool can_write(const char *path, demo_error *error) {
    FILE *file = path ? fopen(path, "ab") : NULL;
    if (path && !file) {
        return demo_fail(error, "cannot write %s: %s", path, strerror(errno));
    }
    return !file || fclose(file) == 0;
}

static void run_game(demo_run *run, const demo_display *display) {
    const demo_options *options = &run->options;
    if (options->screenshot && !display) {
        demo_fail(&run->error, "this build cannot draw: it needs SDL2, SDL2_ttf and stb");
    }
    if (demo_failed(&run->error) || !can_write(options->screenshot, &run->error) ||
        !can_write(options->csv, &run->error)) {
        return;
    }
    run->csv = options->csv ? fopen(options->csv, "w") : NULL;
    write_sample(run);
    if (display) {
        display->attach(run, display->view);
    }
    if (!demo_failed(&run->error)) {
        play(run, display);
    }
    free(run->view_state);
    print_result(run);
    if (options->csv && (!run->csv || (ferror(run->csv) | fclose(run->csv)))) {
        demo_fail(&run->error, "cannot write %s: %s", options->csv, strerror(errno));
    }
}

int demo_main(char **argv, const demo_game *rules, const demo_display *display) {
    demo_run run = {.rules = rules};
    if (!demo_options_parse(&run.options, rules, (const char *const *)argv + 1, &run.error)) {
        fprintf(stderr, "%s: %s (see --help)\n", rules->name, run.error.text);
        return EXIT_BAD_USAGE;
    }
    if (run.options.help) {
        demo_options_explain(rules, stdout);
        return 0;
    }
    run.game = rules->create(&run.options.setup, &run.error);
    if (run.game) {
        run_game(&run, display);
        rules->destroy(run.game);
    }
    if (demo_failed(&run.error)) {
        fprintf(stderr, "%s: %s\n", rules->name, run.error.text);
        return EXIT_RUN_FAILED;
    }
    return 0;
}
