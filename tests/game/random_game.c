#include "random_game.h"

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
    if (choice < 65) {
        return game_toggle_mark(game, cell, digit);
    }
    if (choice < 85) {
        return game_erase(game, cell);
    }
    if (choice < 94) {
        Hint hint = {.kind = HINT_TECHNIQUE};
        hint.eliminate[cell] = digit_bit(digit);
        return game_apply_hint(game, &hint, true);
    }
    Grid solution = grid_of(CLASSIC_SOLUTION);
    if (choice < 98) {
        return game_fill_marks(game);
    }
    return choice == 98 ? game_fill(game, MOVE_SOLVE, &solution) : game_restart(game);
}

void assert_same_cells(const Game *game, const Game *other) {
    assert_memory_equal(&game->position, &other->position, sizeof game->position);
    assert_memory_equal(game->ruled_out, other->ruled_out, sizeof game->ruled_out);
}
