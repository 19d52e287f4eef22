#include "game/random_game.h"

#include <stdlib.h>

#include "storage/save.h"

static char *text_of(const Game *game) {
    Buffer text = {0};
    save_write(&text, game);
    return text.bytes;
}

TEST(a_move_copies_no_earlier_move) {
    Game game = classic_game();
    int blocks = 0;
    for (int move = 0; move < 1000; move++) {
        Game copy;
        game_copy(&copy, &game);
        assert_ptr_equal(copy.history.changes, game.history.changes);
        assert_true(game_toggle_notes(&game, cells_of(2), 1, false));
        blocks += copy.history.changes != game.history.changes;
        game_free(&copy);
    }
    /* It moves only to double its room. */
    assert_true(blocks <= 10);
    game_free(&game);
}

TEST(copies_never_see_each_others_moves) {
    enum { GAMES = 3 };
    Rng rng = rng_seeded(1);
    Game games[GAMES];
    char *texts[GAMES];
    for (int i = 0; i < GAMES; i++) {
        games[i] = classic_game();
        texts[i] = text_of(&games[i]);
    }
    for (int round = 0; round < 1000; round++) {
        int chosen = rng_below(&rng, GAMES);
        int action = rng_below(&rng, 4);
        if (action == 0) {
            game_free(&games[chosen]);
            game_copy(&games[chosen], &games[(chosen + 1) % GAMES]);
        } else if (action == 1) {
            game_undo(&games[chosen]);
        } else {
            random_move(&games[chosen], &rng);
        }
        for (int i = 0; i < GAMES; i++) {
            char *text = text_of(&games[i]);
            if (i != chosen) {
                assert_string_equal(text, texts[i]);
            }
            free(texts[i]);
            texts[i] = text;
        }
    }
    for (int i = 0; i < GAMES; i++) {
        game_free(&games[i]);
        free(texts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_copies_no_earlier_move),
        cmocka_unit_test(copies_never_see_each_others_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
