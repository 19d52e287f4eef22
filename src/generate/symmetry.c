#include "dig.h"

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
