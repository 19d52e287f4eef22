/* watch --trace. */
#include "watching.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "search/timeline.h"

#define WRONG_BOX                                                                                  \
    "My solver \x1b[2J\r\nPuzzle? place r1c3 1\r\nplace r1c4 2\r\n\r\nplace r1c6 4\r\n"            \
    "place r1c7 6\r\nplace r1c8 9\r\nretreat r1c8 9\r\nretreat r1c7 6\r\nbye\r\n"

static void finish(App *app, FILE *file) {
    drive_end(app);
    fclose(file);
}

static void write_plain_trace(FILE *file) {
    static const char *const verbs[] = {
        [STEP_REJECT] = "reject", [STEP_PLACE] = "place", [STEP_RETREAT] = "retreat"};
    Search search;
    Grid givens = grid_of(CLASSIC);
    search_start(&search, STRATEGY_PLAIN, &givens);
    while (search_run(&search, 1, 0) != STEP_SOLVED) {
        fprintf(file, "%s %s %d\n", verbs[search.last.kind], cell_name(search.last.move.cell).text,
                search.last.move.digit);
    }
    fputs("solved", file);
}

HOME_TEST(the_illegal_move_is_found_marked_and_explained) {
    FILE *file = file_of(WRONG_BOX);
    App *app = replay(file);
    assert_says(app, "The first illegal move is at line 6.");
    assert_shows(app, "1 My solver ?[2J ");
    type(app, " ");
    while (app_wait(app) != WAIT_FOREVER) {
        pass_time(app, 250);
    }
    assert_shows(app, "line 6  paused");
    assert_says(app, "ILLEGAL It puts 6 in r1c7, but box 3 already has one at r3c8.");
    assert_cell(app, 1, 7, 6, GROUND_REMOVE);
    assert_cell(app, 3, 8, 6, GROUND_CONFLICT);
    assert_shows(app, "› 6*place r1c7 6");
    type(app, "l");
    assert_cell(app, 1, 7, 6, GROUND_CONFLICT);
    assert_cell(app, 1, 8, 9, GROUND_CURSOR);
    type(app, "G");
    assert_shows(app, "line 9 ");
    assert_says(app, "The trace ends here.");
    assert_cell(app, 1, 7, 6, tint_of(PALETTE_ORANGE));
    type(app, "ihh");
    assert_shows(app, "line 3 ");
    type(app, "G");
    assert_shows(app, "line 6 ");
    go_to_step(app, 4);
    assert_says(app, "This line is no move");
    type(app, "szv");
    assert_says(app, "A trace has only its own moves.");
    finish(app, file);
}

HOME_TEST(our_own_trace_replays_as_our_search_runs) {
    FILE *file = file_of("");
    write_plain_trace(file);
    App *app = replay(file);
    assert_says(app, "Every move of this trace is legal.");
    Grid givens = grid_of(CLASSIC);
    Timeline *ours = timeline_create(STRATEGY_PLAIN, &givens);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 40; i++) {
        go_to_step(app, 1 + rng_below(&rng, 41810));
        type(app, i % 2 == 0 ? "h" : "xhld");
        const Moment *expected = timeline_look(ours, (uint64_t)number_after(app, "  line "));
        const SearchCounters *counters = &expected->counters;
        assert_int_equal(number_after(app, "tried "), counters->rejected + counters->placed);
        assert_int_equal(number_after(app, "placed "), counters->placed);
        assert_int_equal(number_after(app, "retreats "), counters->retreats);
        assert_int_equal(number_after(app, "depth "), expected->depth);
        assert_true(i % 2 == 0 || search_at_dead_end(&expected->search) || counters->solutions > 0);
    }
    type(app, "G\t");
    assert_shows(app, "r9c7=1──✓");
    timeline_free(ours);
    finish(app, file);
}

HOME_TEST(other_text_of_any_length_is_passed_over_both_ways) {
    FILE *file = file_of("place r1c3 1\n");
    for (int i = 0; i < 3 * TRACE_BUFFER_SIZE; i++) {
        fputc(i % 251 == '\n' ? 0 : i % 251, file);
    }
    for (int i = 0; i < 1100000; i++) {
        fputc('\n', file);
    }
    fputs("place r1c4 1\n", file);
    for (int i = 0; i < TRACE_BUFFER_SIZE; i++) {
        fputs("bye\n", file);
    }
    App *app = replay(file);
    assert_says(app, "The first 1,000,000 lines are legal.");
    type(app, "i");
    assert_shows(app, "line 1,100,002 ");
    assert_says(app, "row 1 already has one at r1c3. The trace ends here.");
    type(app, "h");
    assert_shows(app, "line 1 ");
    finish(app, file);
}

HOME_TEST(a_file_that_is_written_again_is_reported) {
    FILE *file = file_of("");
    write_plain_trace(file);
    App *app = replay(file);
    type(app, "\tG");
    assert_int_equal(ftruncate(fileno(file), 1000), 0);
    type(app, "kkfkfFF\r");
    assert_says(app, "The file has changed");
    finish(app, file);
}

/* Whatever a solver prints, every view can be drawn. */
HOME_TEST(a_trace_of_random_moves_breaks_nothing) {
    static const char *const verbs[] = {"place",  "place",   "place",   "force",
                                        "reject", "retreat", "retreat", "solved"};
    for (uint64_t seed = 0; seed < 4; seed++) {
        Rng rng = rng_seeded(seed);
        FILE *file = file_of("");
        for (int line = 0; line < 1500; line++) {
            int verb = rng_below(&rng, COUNT_OF(verbs));
            fprintf(file, verb < 7 ? "%s r%dc%d %d\n" : "%s\n", verbs[verb], rng_below(&rng, 4),
                    rng_below(&rng, 11), rng_below(&rng, 11));
        }
        App *app = replay(file);
        for (int i = 0; i < 400; i++) {
            go_to_step(app, rng_below(&rng, 1500));
            press(app, "\t\tlhxdokfFi"[rng_below(&rng, 11)]);
            assert_shows(app, "watch: a trace");
        }
        finish(app, file);
    }
}
