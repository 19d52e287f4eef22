/* The patterns that givens can make, and the shuffles that keep a pattern. */
#include "private.h"

#include <string.h>

/* The second names are those that qqwing's users know. */
static const char *const NAMES[SYMMETRY_COUNT][2] = {
    {"half-turn", "rotate180"}, {"quarter-turn", "rotate90"}, {"mirror", "mirror"},
    {"flip", "flip"},           {"diagonal", "diagonal"},     {"none", "none"},
};

const char *symmetry_name(Symmetry symmetry) {
    return NAMES[symmetry][0];
}

bool symmetry_from_name(const char *name, Symmetry *symmetry) {
    for (Symmetry each = 0; each < SYMMETRY_COUNT; each++) {
        if (strcmp(name, NAMES[each][0]) == 0 || strcmp(name, NAMES[each][1]) == 0) {
            *symmetry = each;
            return true;
        }
    }
    return false;
}

int symmetry_image(Symmetry symmetry, int cell) {
    const int last = SIDE - 1;
    int down = cell_row(cell);
    int across = cell_column(cell);
    switch (symmetry) {
    case SYMMETRY_HALF_TURN:
        return cell_at(last - down, last - across);
    case SYMMETRY_QUARTER_TURN:
        return cell_at(across, last - down);
    case SYMMETRY_MIRROR:
        return cell_at(down, last - across);
    case SYMMETRY_FLIP:
        return cell_at(last - down, across);
    case SYMMETRY_DIAGONAL:
        return cell_at(across, down);
    default:
        return cell;
    }
}

bool symmetry_fits(Symmetry symmetry, const Grid *puzzle) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if ((puzzle->cells[cell] == 0) != (puzzle->cells[symmetry_image(symmetry, cell)] == 0)) {
            return false;
        }
    }
    return true;
}

Grid with_digits_renamed(Grid grid, Rng *rng) {
    uint8_t digits[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    rng_shuffle(rng, digits + 1, SIDE);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        grid.cells[cell] = digits[grid.cells[cell]];
    }
    return grid;
}

/* A random order of the rows or the columns, in which each band stays together, and lines that were
 * opposite each other still are. */
static void shuffle_lines(uint8_t lines[SIDE], Rng *rng) {
    enum { MIDDLE = 4, LAST = SIDE - 1 };
    uint8_t first_band[] = {0, 1, 2};
    rng_shuffle(rng, first_band, 3);
    bool swaps_outer_bands = rng_below(rng, 2) == 1;
    bool turns_middle_band = rng_below(rng, 2) == 1;
    for (int i = 0; i < 3; i++) {
        lines[i] = (uint8_t)(swaps_outer_bands ? LAST - first_band[i] : first_band[i]);
    }
    lines[MIDDLE - 1] = turns_middle_band ? MIDDLE + 1 : MIDDLE - 1;
    lines[MIDDLE] = MIDDLE;
    for (int i = 0; i < MIDDLE; i++) {
        lines[LAST - i] = (uint8_t)(LAST - lines[i]);
    }
}

Grid shuffled_in_symmetry(const Grid *puzzle, Symmetry symmetry, Rng *rng) {
    uint8_t rows[SIDE];
    uint8_t own_columns[SIDE];
    shuffle_lines(rows, rng);
    shuffle_lines(own_columns, rng);
    /* These symmetries take rows to columns, so both must be shuffled alike. */
    bool swaps_lines = symmetry == SYMMETRY_QUARTER_TURN || symmetry == SYMMETRY_DIAGONAL;
    const uint8_t *columns = swaps_lines ? rows : own_columns;
    Grid shuffled;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        shuffled.cells[cell] =
            puzzle->cells[cell_at(rows[cell_row(cell)], columns[cell_column(cell)])];
    }
    return with_digits_renamed(shuffled, rng);
}
