/* Random keys, clicks, pastes, resizes and waits. The sanitizers do most of the checking.
 *
 * Unlike the other tests, this one looks inside the app: to choose keys that the screen in front
 * has a use for, and to compare the game in memory with the one on disk. */
#include "driver.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "catalog/catalog.h"
#include "ui/app/state.h"

enum { SEEDS = 6, EVENTS = 1500 };

static Key random_key(const App *app, Rng *rng) {
    if (rng_below(rng, 10) == 0) {
        return rng_below(rng, 2) == 0 ? 1 + rng_below(rng, 0x3000) : UP_KEY + rng_below(rng, 24);
    }
    const CommandTable *table = &COMMAND_TABLES[router_screen(&app->router)->scope];
    const Command *command = &table->commands[rng_below(rng, table->count)];
    if (app->prompt.open || rng_below(rng, 5) == 0) {
        return "123456789\r\r\t\x1b"[rng_below(rng, 13)];
    }
    return command->keys[0];
}

static void random_paste(App *app, Rng *rng) {
    char text[2 * CELL_COUNT + 3] = "";
    for (int puzzle = rng_below(rng, 2); puzzle >= 0; puzzle--) {
        snprintf(text + strlen(text), CELL_COUNT + 2, "%s\n",
                 CATALOG[rng_below(rng, CATALOG_COUNT / 2)].line);
    }
    text[rng_below(rng, sizeof text - 2)] = "19.\n\x1bq"[rng_below(rng, 6)];
    app_paste(app, text, strlen(text));
}

/* A drill of a hard technique takes long to make, so this keeps to the start of the course. That
 * has each kind of round: the review, singles, removals, and a mixed round. */
static void choose_an_easy_topic(App *app, Rng *rng) {
    int last = 0;
    while (topic_at(last) != TOPIC_MIXED_BASICS) {
        last++;
    }
    app_key(app, HOME_KEY);
    for (int rows = rng_below(rng, 3) == 0 ? last : rng_below(rng, last); rows > 0; rows--) {
        app_key(app, DOWN_KEY);
    }
    app_key(app, rng_below(rng, 4) == 0 ? ESCAPE_KEY : ENTER_KEY);
}

static void random_event(App *app, Rng *rng) {
    int choice = rng_below(rng, 100);
    bool too_small = app->window.width < NARROW_WIDTH || app->window.height < NARROW_HEIGHT;
    if (choice == 0) {
        app_resize(app, 1 + rng_below(rng, 1 + rng_below(rng, 130)),
                   1 + rng_below(rng, 1 + rng_below(rng, 50)));
    } else if (choice == 1 || (too_small && choice < 40)) {
        app_resize(app, NARROW_WIDTH + rng_below(rng, 3) * rng_below(rng, 60),
                   NARROW_HEIGHT + rng_below(rng, 3) * rng_below(rng, 25));
    } else if (router_front(&app->router) == SCREEN_COURSE) {
        choose_an_easy_topic(app, rng);
    } else if (choice == 2) {
        random_paste(app, rng);
    } else if (choice < 12) {
        pass_time(app, rng_below(rng, 700));
    } else if (choice < 20) {
        app_mouse(app, (MouseEvent)rng_below(rng, MOUSE_RIGHT_PRESS + 1),
                  rng_below(rng, app->window.width), rng_below(rng, app->window.height));
    } else if (choice < 30) {
        click(app, rng_below(rng, app->window.width + 2), rng_below(rng, app->window.height + 2));
    } else {
        app_key(app, random_key(app, rng));
    }
}

/* The terminal can show every glyph, and no given has changed. */
static void assert_sound(App *app) {
    const Canvas *canvas = app_draw(app);
    bool drawable = true;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        uint32_t character = canvas->glyphs[i].character;
        drawable &= canvas_draws_ascii(canvas)
                        ? character >= ' ' && character <= '~'
                        : character == 0 || character_is_printable(character);
    }
    assert_true(drawable);
    const Position *position = &app->host.session.game.position;
    for (int cell = 0; cell < CELL_COUNT && app->host.session.has_game; cell++) {
        int given = position->givens.cells[cell];
        assert_true(given == 0 || position->board.cells[cell] == given);
    }
}

HOME_TEST(random_use_breaks_nothing_and_loses_nothing) {
    /* The write command takes whatever name is typed. */
    assert_int_equal(chdir(home_path("").text), 0);
    static const LaunchKind kinds[] = {LAUNCH_GENERATE, LAUNCH_WATCH, LAUNCH_EDIT, LAUNCH_TRAIN,
                                       LAUNCH_GENERATE};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Rng rng = rng_seeded(seed);
        (seed % 4 == 2 ? use_chinese : use_english)();
        App *app = drive(&(Launch){.kind = kinds[seed % COUNT_OF(kinds)],
                                   .seeded = true,
                                   .seed = seed,
                                   .ascii = seed % 2 == 1});
        app_set_colours(app, (Colours)((seed + 3) % 4));
        for (int event = 0; event < EVENTS; event++) {
            random_event(app, &rng);
            app->router.quit = false; /* q does not end the run */
            assert_sound(app);
        }
        Session session = app->host.session;
        drive_end(app);
        Game saved;
        if (session.has_game) {
            assert_int_equal(store_read(&session.store, &session.id, &saved).status, SAVE_OK);
            assert_memory_equal(saved.cells, session.game.cells, sizeof saved.cells);
            game_free(&saved);
        }
    }
}
