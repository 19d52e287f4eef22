/* The deductions of the fast strategy. Each covers the whole board without a branch, and a round
 * is clear_boxes and then follow_up. Included by kernel.h.
 *
 * tdoku also counts a triad's digits. That would save 5 to 8% of the guesses on the hardest sets,
 * and add at least a quarter to the work of a round. */
#ifndef DFSUDOKU_SEARCH_FAST_ROUNDS_H
#define DFSUDOKU_SEARCH_FAST_ROUNDS_H

#include "layout.h"

/* A lane of 0 may borrow from the next lane, and spoil it. That does no harm: a cell without digits
 * is a dead end, which the same round reports. */
INLINE Lanes without_lowest(Lanes sets) {
    return sets & (sets - ONES);
}

INLINE Lanes only_singles(Lanes sets) {
    return kept_unless(sets, without_lowest(sets));
}

typedef struct {
    Lanes digits;  /* those of each box's filled cells */
    Lanes repeats; /* not 0 where a box has one of them twice */
} Filled;

/* A filled cell's digit leaves the rest of its box. */
INLINE Filled clear_boxes(Cells *cells) {
    Cells singles;
    Lanes digits = {0};
    Lanes sum = {0};
    FOR_EACH_SPOT(spot) {
        singles.spots[spot] = only_singles(cells->spots[spot]);
        digits |= singles.spots[spot];
        sum += singles.spots[spot];
    }
    FOR_EACH_SPOT(spot) {
        cells->spots[spot] &= ~(digits ^ singles.spots[spot]);
    }
    return (Filled){digits, sum ^ digits};
}

/* Takes the digits from the cell's peers. Within the cell's own box the masks of its row and column
 * are inverted, so that together they cover all of the box but the cell itself. */
INLINE void clear_peers(Cells *cells, int cell, DigitSet digits) {
    Home home = HOMES[cell];
    Lanes rows[3];
    Lanes columns[3];
    FOR_EACH_OF_THREE(i) {
        rows[i] = (ROW_MASKS[home.row][i] ^ BOX_MASKS[home.box]) & in_every_box(digits);
        columns[i] = (COLUMN_MASKS[home.column][i] ^ BOX_MASKS[home.box]) & in_every_box(digits);
    }
    FOR_EACH_SPOT(spot) {
        cells->spots[spot] &= ~(rows[spot / 3] | columns[spot % 3]);
    }
}

/* Locked candidates. The three boxes of a band hold a digit in three different rows. So a triad
 * may keep a digit only if the two other boxes have room for it in the two other rows, one way
 * round or the other. `ahead` and `behind` are the triads of those boxes. This also clears a
 * filled cell's digit from its row, and all of it goes for stacks and columns too. The idea of
 * reasoning on the triads of a band is from tdoku and JCZSolve. */
INLINE Lanes digits_with_room(const Lanes ahead[3], const Lanes behind[3], int line) {
    int second = (line + 1) % 3;
    int third = (line + 2) % 3;
    return (ahead[second] & behind[third]) | (ahead[third] & behind[second]);
}

INLINE void clear_rows(Cells *cells) {
    Lanes right[3];
    Lanes left[3];
    FOR_EACH_OF_THREE(row) {
        Lanes triad = cells->spots[row * 3] | cells->spots[row * 3 + 1] | cells->spots[row * 3 + 2];
        right[row] = next_across(triad);
        left[row] = previous_across(triad);
    }
    FOR_EACH_SPOT(spot) {
        cells->spots[spot] &= digits_with_room(right, left, spot / 3);
    }
}

INLINE void clear_columns(Cells *cells) {
    Lanes below[3];
    Lanes above[3];
    FOR_EACH_OF_THREE(column) {
        Lanes triad = cells->spots[column] | cells->spots[column + 3] | cells->spots[column + 6];
        below[column] = next_down(triad);
        above[column] = previous_down(triad);
    }
    FOR_EACH_SPOT(spot) {
        cells->spots[spot] &= digits_with_room(below, above, spot % 3);
    }
}

/* A digit with one place in a box takes that cell. The result has a bit set if some cell has no
 * digit left, or some digit has no place in a box. */
INLINE Lanes fill_hidden_singles(Cells *cells) {
    Lanes once = {0};
    Lanes twice = {0};
    Lanes empty_sets = cells_without_digits(cells);
    FOR_EACH_SPOT(spot) {
        twice |= once & cells->spots[spot];
        once |= cells->spots[spot];
    }
    FOR_EACH_SPOT(spot) {
        Lanes hidden = cells->spots[spot] & ~twice;
        cells->spots[spot] &= ~kept_where(twice, hidden);
    }
    return empty_sets | (once ^ EVERY_DIGIT);
}

/* For a board whose boxes each have all nine digits: whether its rows and columns do too. That is
 * a quarter of the work of a round. */
INLINE bool lines_are_whole(const Cells *cells) {
    Lanes common = EVERY_DIGIT;
    FOR_EACH_OF_THREE(i) {
        Lanes row = cells->spots[i * 3] | cells->spots[i * 3 + 1] | cells->spots[i * 3 + 2];
        Lanes column = cells->spots[i] | cells->spots[i + 3] | cells->spots[i + 6];
        common &= (row | next_across(row) | previous_across(row)) &
                  (column | next_down(column) | previous_down(column));
    }
    return !any_set(common ^ EVERY_DIGIT);
}

/* Applies locked candidates and hidden singles. Returns false at a contradiction. If it returns
 * true, no two of the cells in `filled` clash. */
INLINE bool follow_up(Cells *cells, Filled filled) {
    clear_columns(cells);
    clear_rows(cells);
    return !any_set(fill_hidden_singles(cells) | filled.repeats);
}

#endif
