#include "random_game.h"

#include "game/moves.h"

Game classic_game(void) {
    Grid givens = grid_of(CLASSIC);
    Position position = position_from_givens(&givens);
    Game game;
    game_start(&game, &position, "Classic", 12);
    return game;
}

bool random_move(Game *game, Rng *rng) {
    int cell = rng_below(rng, CELL_COUNT);
    int digit = 1 + rng_below(rng, SIDE);
    int choice = rng_below(rng, 100);
    if (choice < 35) {
        return game_enter(game, cell, digit, choice % 2 == 0);
    }
    CellSet cells = cells_or(cells_of(cell), cells_of(rng_below(rng, CELL_COUNT)));
    if (choice < 50) {
        return game_toggle_notes(game, cells, digit, choice % 2 == 0);
    }
    if (choice < 58) {
        return game_toggle_box_marks(game, cells, digit);
    }
    if (choice < 70) {
        return choice % 2 == 0 ? game_paint_cells(game, cells, digit)
                               : game_paint_notes(game, cells, digit, 1 + rng_below(rng, SIDE));
    }
    if (choice < 76) {
        bool (*const moves[])(Game *) = {game_start_trial, game_keep_trial,
                                         game_go_back_from_trial};
        return moves[choice % COUNT_OF(moves)](game);
    }
    if (choice < 85) {
        return game_erase(game, cells);
    }
    if (choice < 94) {
        Hint hint = {.kind = HINT_TECHNIQUE};
        hint.eliminate[cell] = digit_bit(digit);
        return game_apply_hint(game, &hint, true);
    }
    Grid solution = grid_of(CLASSIC_SOLUTION);
    if (choice < 98) {
        return game_fill_notes(game);
    }
    return choice == 98 ? game_solve(game, &solution) : game_restart(game);
}

void assert_same_cells(const Game *game, const Game *other) {
    assert_memory_equal(&game->position, &other->position, sizeof game->position);
    assert_memory_equal(game->cells, other->cells, sizeof game->cells);
}
