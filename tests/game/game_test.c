/* Moves, undo, the review, and the statistics that finished games give. */
#include "support/test.h"

#include <stdlib.h>

#include "game/labels.h"
#include "game/moves.h"
#include "game/random_game.h"
#include "game/review.h"
#include "storage/save.h"
#include "storage/statistics.h"

TEST(givens_are_locked) {
    Game game = classic_game();
    assert_int_equal(game.cursor, 2);
    assert_false(game_enter(&game, 0, 1, true));
    assert_false(game_erase(&game, cells_of(0)));
    assert_false(game_toggle_notes(&game, cells_of(0), 1, false));
    assert_int_equal(game.position.board.cells[0], 5);
    assert_null(game_undo(&game));
}

TEST(a_digit_clears_its_peers_marks_unless_it_conflicts) {
    Game game = classic_game();
    game_fill_notes(&game);
    assert_true(digits_has(game.position.notes[5], 4));
    game_enter(&game, 2, 4, true);
    assert_false(digits_has(game.position.notes[5], 4));
    game_undo(&game);
    assert_true(digits_has(game.position.notes[5], 4));

    game_enter(&game, 2, 4, false);
    assert_true(digits_has(game.position.notes[5], 4));
    game_enter(&game, 2, 6, true);
    assert_true(digits_has(game.position.notes[3], 6));
    game_free(&game);
}

TEST(undo_and_redo_retrace_every_move) {
    enum { MOVES = 400 };
    static Game stages[MOVES + 1];
    Rng rng = rng_seeded(1);
    Game game = classic_game();
    for (int made = 0; made < MOVES; made += random_move(&game, &rng)) {
        stages[made] = game;
    }
    stages[MOVES] = game;
    for (int move = MOVES - 1; move >= 0; move--) {
        assert_non_null(game_undo(&game));
        assert_same_cells(&game, &stages[move]);
    }
    assert_null(game_undo(&game));
    for (int move = 1; move <= MOVES; move++) {
        assert_non_null(game_redo(&game));
        assert_same_cells(&game, &stages[move]);
    }
    assert_null(game_redo(&game));
    game_free(&game);
}

TEST(a_full_but_wrong_board_is_not_finished) {
    Game game = classic_game();
    Grid solution = grid_of(CLASSIC_SOLUTION);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        game_enter(&game, cell, cell == 2 ? 1 : solution.cells[cell], true);
    }
    assert_int_equal(game.facts.finish, NOT_FINISHED);
    game.facts.elapsed_ms = 1234;
    game_enter(&game, 2, 4, true);
    assert_int_equal(game.facts.finish, FINISHED_UNAIDED);
    assert_int_equal(game.facts.finish_ms, 1234);
    game_free(&game);
}

TEST(undoing_solve_undoes_the_finish_but_not_the_help) {
    Game game = classic_game();
    Grid solution = grid_of(CLASSIC_SOLUTION);
    game_solve(&game, &solution);
    game_undo(&game);
    assert_int_equal(grid_filled_count(&game.position.board), 30);
    assert_true(game.facts.helped && game.facts.finish == NOT_FINISHED);
    game_redo(&game);
    assert_int_equal(game.facts.finish, FINISHED_BY_SOLVE);
    game_free(&game);
}

TEST(rewinding_stops_at_the_last_right_position) {
    Game game = classic_game();
    game_enter(&game, 2, 4, true);
    game_enter(&game, 3, 2, true);
    game_enter(&game, 5, 8, true);
    assert_int_equal(game_rewind_to_right(&game), 2);
    assert_int_equal(game.position.board.cells[2], 4);
    assert_int_equal(game_rewind_to_right(&game), 0);
    game_free(&game);
}

TEST(a_position_already_passed_is_not_loaded_again) {
    Game game = classic_game();
    Position opened = game.position;
    opened.board.cells[2] = 4;
    assert_true(game_load(&game, &opened));
    game_enter(&game, 3, 6, true);
    assert_false(game_load(&game, &opened));
    assert_int_equal(game.position.board.cells[3], 6);
    game_free(&game);
}

TEST(full_notes_stay_complete_whatever_is_entered_and_erased) {
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 40; round++) {
        Game game = classic_game();
        for (int move = 0; move < 60; move++) {
            int cell = rng_below(&rng, CELL_COUNT);
            if (move == round % 10) {
                game_fill_notes(&game);
            } else if (game.cells[cell].digit != 0 && rng_below(&rng, 3) > 0) {
                game_erase(&game, cells_of(cell));
            } else {
                game_enter(&game, cell, 1 + rng_below(&rng, SIDE), true);
            }
            DigitSet fitting[CELL_COUNT];
            grid_candidates(&game.position.board, fitting);
            for (int each = 0; each < CELL_COUNT && move >= round % 10; each++) {
                assert_int_equal(game.position.notes[each] & fitting[each], fitting[each]);
            }
        }
        game_free(&game);
    }
}

TEST(erasing_brings_back_only_the_notes_that_the_player_had) {
    Game game = classic_game();
    game_toggle_notes(&game, cells_of(2), 4, false);
    game_toggle_notes(&game, cells_of(6), 1, false);
    game_toggle_box_marks(&game, cells_of(7), 1);
    Position before = game.position;
    game_enter(&game, 2, 1, true);
    assert_int_equal(game.position.notes[6] | game.cells[7].box_marks, 0);
    game_erase(&game, cells_of(2));
    assert_memory_equal(&game.position, &before, sizeof before);
    assert_int_equal(game.cells[7].box_marks, digit_bit(1));
    game_free(&game);
}

TEST(a_struck_note_stays_out_until_it_is_written_again) {
    Game game = classic_game();
    game_fill_notes(&game);
    game_toggle_notes(&game, cells_of(2), 1, false);
    game_enter(&game, 3, 6, true);
    game_fill_notes(&game);
    assert_int_equal(game.position.notes[2], digit_bit(2) | digit_bit(4));
    assert_int_equal(game_view(&game, true).notes[2], digit_bit(2) | digit_bit(4));
    game_toggle_notes(&game, cells_of(2), 1, true);
    assert_true(digits_has(game_view(&game, true).notes[2], 1));
    game_free(&game);
}

TEST(a_note_for_several_cells_goes_where_it_fits) {
    Game game = classic_game();
    assert_true(game_toggle_notes(&game, UNIT_SETS[FIRST_ROW], 1, false));
    for (int cell = 0; cell < SIDE; cell++) {
        assert_int_equal(game.position.notes[cell], cell == 2 || cell == 6 || cell == 7 ? 1 : 0);
    }
    game_toggle_notes(&game, UNIT_SETS[FIRST_ROW], 1, false);
    assert_false(position_has_notes(&game.position));
    game_free(&game);
}

TEST(filling_singles_is_help_until_nothing_else_is_left) {
    Game game = classic_game();
    Grid solution = grid_of(CLASSIC_SOLUTION);
    assert_int_equal(game_singles(&game).count, 51);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int left = CELL_COUNT - grid_filled_count(&game.position.board);
        assert_int_equal(game_singles(&game).only_work_left, left > 0 && left <= 10);
        game_enter(&game, cell, solution.cells[cell], true);
    }
    game_restart(&game);
    game_enter(&game, 2, 1, true);
    assert_int_equal(game_singles(&game).count, 0);
    game_free(&game);
}

TEST(the_review_marks_only_the_five_longest_waits) {
    static const int waits[] = {30, 90, 19, 25, 40, 50, 60};
    Game game = classic_game();
    for (int i = 0; i < COUNT_OF(waits); i++) {
        game.facts.elapsed_ms += INT64_C(1000) * waits[i];
        int cell = grid_first_empty(&game.position.board);
        game_enter(&game, cell, CLASSIC_SOLUTION[cell] - '0', true);
    }
    Review review = review_of(&game);
    assert_true(review.waits == 5 && review.mistakes == 0);
    const ReviewMoment *second_wait = &review.moments[3];
    assert_int_equal(second_wait->kind, MOMENT_WAIT);
    assert_true(second_wait->second == 30 && second_wait->seconds == 90);
    Game then = game_as_of(&game, second_wait->changes);
    assert_true(then.cells[2].digit == 4 && then.cells[3].digit == 0);
    for (int i = 0; i < review.count; i++) {
        assert_true(review.moments[i].kind != MOMENT_WAIT || review.moments[i].seconds >= 30);
    }
    review_free(&review);
    game_free(&game);
}

TEST(moves_without_times_make_no_wait) {
    Game game = classic_game();
    assert_true(game_play(&game, MOVE_ENTER, &(Change){.cell = 2, .after.digit = 4}, 1));
    game.facts.elapsed_ms = 600000;
    game_enter(&game, 3, 6, true);
    Review review = review_of(&game);
    assert_true(review.count == 3 && review.waits == 0);
    review_free(&review);
    game_free(&game);
}

TEST(filling_in_the_notes_leaves_noted_cells_alone) {
    Game game = classic_game();
    game_toggle_notes(&game, cells_of(2), 1, false);
    game_toggle_notes(&game, cells_of(2), 7, false);
    assert_true(game_fill_notes(&game));
    assert_int_equal(game.cells[2].notes, digit_bit(1) | digit_bit(7));
    assert_int_equal(game.cells[3].notes, digit_bit(2) | digit_bit(6));

    /* Notes that it wrote itself it brings up to date, for those who do not have them cleared. */
    game_enter(&game, 5, 2, false);
    assert_true(game_fill_notes(&game));
    assert_int_equal(game.cells[3].notes, digit_bit(6));
    assert_int_equal(game.cells[2].notes, digit_bit(1) | digit_bit(7));
    game_free(&game);
}

TEST(erasing_an_entry_that_came_with_full_notes_leaves_them_full) {
    Game played = classic_game();
    game_enter(&played, 2, 2, true);
    game_fill_notes(&played);
    Game opened;
    game_start(&opened, &played.position, "", NO_RATING);
    assert_true(game_erase(&opened, cells_of(2)));
    assert_int_equal(opened.cells[3].notes, digit_bit(2) | digit_bit(6));
    game_free(&opened);
    game_free(&played);
}

TEST(a_streak_runs_up_to_today_or_yesterday) {
    Day today = day_of(2028, 3, 1);
    SavedGame games[4] = {0};
    for (int i = 0; i < COUNT_OF(games); i++) {
        games[i].header.facts = (GameFacts){.rating = 34,
                                            .finish = i == 2 ? FINISHED_BY_SOLVE : FINISHED_HELPED,
                                            .daily = today - 1 - i};
    }
    SavedGames saved = {.games = games, .count = COUNT_OF(games)};
    assert_string_equal(day_to_text(today - 1).text, "2028-02-29");
    assert_int_equal(daily_result(&saved, today - 1).finished, 1U << LEVEL_HARD);
    assert_int_equal(daily_streak(&saved, today - 1), 2);
    assert_int_equal(daily_streak(&saved, today), 2);
    assert_int_equal(daily_streak(&saved, today + 1), 0);
}

TEST(statistics_keep_levels_and_help_apart) {
    static const GameFacts facts[] = {
        {.rating = 12, .finish = FINISHED_UNAIDED, .finish_ms = 900},
        {.rating = 15, .finish = FINISHED_UNAIDED, .finish_ms = 100},
        {.rating = 12, .finish = FINISHED_UNAIDED, .finish_ms = 300},
        {.rating = 12, .finish = FINISHED_UNAIDED, .finish_ms = 500},
        {.rating = 12, .finish = FINISHED_HELPED, .finish_ms = 7},
        {.rating = 12, .finish = FINISHED_BY_SOLVE, .finish_ms = 1},
        {.rating = 12},
        {.rating = 34, .finish = FINISHED_UNAIDED, .imported = true, .finished_at = 9},
        {.rating = 34, .finish = FINISHED_UNAIDED, .finish_ms = 60},
        {.rating = NO_RATING, .finish = FINISHED_UNAIDED, .finish_ms = 5},
    };
    SavedGame games[COUNT_OF(facts)] = {0};
    for (int i = 0; i < COUNT_OF(facts); i++) {
        games[i].header.facts = facts[i];
    }
    Statistics statistics = statistics_of(&(SavedGames){.games = games, .count = COUNT_OF(games)});
    assert_int_equal(statistics.unaided[LEVEL_EASY].finished, 4);
    assert_int_equal(statistics.unaided[LEVEL_EASY].best_ms, 100);
    assert_int_equal(statistics.unaided[LEVEL_EASY].median_ms, 400);
    assert_int_equal(statistics.helped[LEVEL_EASY].finished, 2);
    assert_int_equal(statistics.helped[LEVEL_EASY].best_ms, 7);
    assert_int_equal(statistics.unaided[LEVEL_HARD].median_ms, 60);
    assert_int_equal(statistics.unaided[LEVEL_HARD].finished, 2);
    assert_int_equal(statistics.unaided[LEVEL_HARD].best_ms, 60);
    assert_true(statistics.recent_count == 9 && statistics.recent[0].facts.imported);
    assert_int_equal(statistics.trends[LEVEL_EASY].count, 4);
    assert_int_equal(statistics.trends[LEVEL_EASY].times_ms[3], 900);
    assert_int_equal(statistics.unaided[UNRATED_ROW].finished, 1);
}

TEST(an_estimate_has_two_digits_and_a_unit_that_suits_it) {
    assert_string_equal(rough_number_label(2149).text, "2,100");
    assert_string_equal(rough_number_label(9.9e9).text, "9,900,000,000");
    assert_string_equal(rough_number_label(6.67e21).text, "6.7e21");
    assert_string_equal(rough_time_label(90).text, "90 s");
    assert_string_equal(rough_time_label(3600).text, "60 minutes");
    assert_string_equal(rough_time_label(86400).text, "24 hours");
    assert_string_equal(rough_time_label(365 * 86400).text, "370 days");
    assert_string_equal(rough_time_label(3.8e10).text, "1,200 years");
}

/* Copies of a game share its history */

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
