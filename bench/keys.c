/* Times a key press, with its drawing, in a long game among many saves. The same keys are timed in
 * a new game with no other save, so that the two can be compared.
 *
 * usage: keys FOLDER, which must be empty */
#include <stdio.h>
#include <stdlib.h>

#include "catalog/catalog.h"
#include "core/clock.h"
#include "game/moves.h"
#include "storage/store.h"
#include "ui/app.h"

enum { SAVES = 1000, MOVES = 10000, TIMED_KEYS = 1000 };

static int ascending(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

/* Every key of the cycle is a move: a digit, its erasure, and a note twice. */
static Key move_key(int index) {
    static const Key keys[] = {'4', 'x', FIRST_ALT_DIGIT_KEY + 1, FIRST_ALT_DIGIT_KEY + 1};
    return keys[index % COUNT_OF(keys)];
}

static double median_key_ms(App *app) {
    static int64_t times[TIMED_KEYS];
    for (int i = 0; i < TIMED_KEYS; i++) {
        int64_t start = monotonic_ns();
        app_key(app, move_key(i));
        app_draw(app);
        times[i] = monotonic_ns() - start;
    }
    qsort(times, TIMED_KEYS, sizeof *times, ascending);
    int64_t median = times[TIMED_KEYS / 2];
    return (double)median / 1e6;
}

static void add_saves(const Position *position) {
    Path root = state_folder();
    Store store = store_at(&root);
    Game game;
    game_start(&game, position, "", NO_RATING);
    for (int i = 0; i < SAVES; i++) {
        GameId id;
        snprintf(id.text, sizeof id.text, "00000000-%d-0", i);
        store_write(&store, &id, &game);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: keys FOLDER\n", stderr);
        return 2;
    }
    setenv("XDG_STATE_HOME", argv[1], 1);
    setenv("XDG_CONFIG_HOME", argv[1], 1);
    SCOPED Buffer farewell = {0};
    Grid givens;
    grid_from_line(&givens, catalog_find("wikipedia")->line);
    CollectedPuzzle puzzle = {.position = position_from_givens(&givens)};
    App *app =
        app_create(&(Launch){.kind = LAUNCH_PLAY, .puzzles = {.puzzles = &puzzle, .count = 1}}, 0);
    app_key(app, 'a');
    double fresh = median_key_ms(app);
    for (int i = 0; i < MOVES; i++) {
        app_key(app, move_key(i));
    }
    app_destroy(app, &farewell);
    add_saves(&puzzle.position);
    app = app_create(&(Launch){.kind = LAUNCH_RESUME}, 0);
    double loaded = median_key_ms(app);
    app_destroy(app, &farewell);
    printf("A key takes %.3f ms in a new game, and %.3f ms after %d moves among %d saves: %.2f "
           "times as long.\n",
           fresh, loaded, MOVES, SAVES, loaded / fresh);
    return 0;
}
