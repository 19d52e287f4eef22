#include "logic/technique.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *title;
    int rating;
    const char *general;
} TechniqueFacts;

/* clang-format off */
static const TechniqueFacts TECHNIQUES[TECHNIQUE_COUNT] = {
    [TECHNIQUE_FULL_HOUSE] = {"full-house", "Full house", 10,
        "Every row, column and box holds each digit once. When one has a single empty cell, "
        "the missing digit goes there."},
    [TECHNIQUE_HIDDEN_SINGLE] = {"hidden-single", "Hidden single", 12,
        "Pick a digit and a box, row or column that lacks it. Cross out the cells that share "
        "a row, column or box with a copy of that digit. If one cell is left, the digit goes "
        "there."},
    [TECHNIQUE_NAKED_SINGLE] = {"naked-single", "Naked single", 23,
        "Pick a cell and cross out every digit that its row, column or box already holds. If "
        "one digit is left, it goes there."},
    [TECHNIQUE_POINTING] = {"pointing", "Pointing", 26,
        "When a digit's places in a box all lie on one row or column, that line gets the digit "
        "inside the box. So the rest of the line cannot have it."},
    [TECHNIQUE_CLAIMING] = {"claiming", "Claiming", 28,
        "When a digit's places in a row or column all lie in one box, that box gets the digit "
        "on that line. So the rest of the box cannot have it."},
    [TECHNIQUE_NAKED_PAIR] = {"naked-pair", "Naked pair", 30,
        "When two cells of a row, column or box can hold only the same two digits, they use "
        "both up. No other cell there can have either."},
    [TECHNIQUE_HIDDEN_PAIR] = {"hidden-pair", "Hidden pair", 34,
        "When two digits fit only the same two cells of a row, column or box, they fill both "
        "cells. No other digit can go in them."},
    [TECHNIQUE_NAKED_TRIPLE] = {"naked-triple", "Naked triple", 36,
        "When three cells of a row, column or box can hold only three digits between them, "
        "they use all three up. No other cell there can have one. A cell need not show all "
        "three."},
    [TECHNIQUE_X_WING] = {"x-wing", "X-Wing", 32,
        "When two rows have room for a digit only in the same two columns, those rows supply "
        "it to both columns. The rest of the columns cannot have it. Rows and columns can swap "
        "roles."},
    [TECHNIQUE_HIDDEN_TRIPLE] = {"hidden-triple", "Hidden triple", 40,
        "When three digits fit only the same three cells of a row, column or box, they fill "
        "those cells. No other digit can go in them."},
    [TECHNIQUE_SWORDFISH] = {"swordfish", "Swordfish", 38,
        "When three rows have room for a digit only in the same three columns, those rows "
        "supply it to all three. The rest of the columns cannot have it. Rows and columns can "
        "swap roles."},
    [TECHNIQUE_SKYSCRAPER] = {"skyscraper", "Skyscraper", 40,
        "Two parallel lines each have two places for a digit. One place of each lines up with "
        "the other, so at most one of those has it. Then one of the far ends does, and no cell "
        "in line or box with both ends can."},
    [TECHNIQUE_TWO_STRING_KITE] = {"two-string-kite", "Two-string kite", 41,
        "A row and a column each have two places for a digit. One place of each is in the same "
        "box, so at most one of those has it. Then one of the far ends does, and the cell in "
        "line with both ends cannot."},
    [TECHNIQUE_TURBOT_FISH] = {"turbot-fish", "Turbot fish", 41,
        "Two rows, columns or boxes each have two places for a digit. If one place of each "
        "cannot both have it, one of the far ends does. No cell in line or box with both ends "
        "can have it."},
    [TECHNIQUE_XY_WING] = {"xy-wing", "XY-Wing", 42,
        "A cell is X or Y. In line or box with it, one cell is X or Z and another is Y or Z. "
        "Either way one of those two is Z, so no cell in line or box with both can be Z."},
    [TECHNIQUE_FINNED_X_WING] = {"finned-x-wing", "Finned X-Wing", 43,
        "An X-Wing but for extra places, the fin, all in one box. Either the fin has the digit "
        "or the X-Wing holds. A cell that loses the digit both ways cannot have it."},
    [TECHNIQUE_EMPTY_RECTANGLE] = {"empty-rectangle", "Empty rectangle", 43,
        "A digit's places in a box lie on one row and one column. If it is not on one, it is "
        "on the other. With a line that has two places for the digit, this rules out the cell "
        "where the far ends meet."},
    [TECHNIQUE_XYZ_WING] = {"xyz-wing", "XYZ-Wing", 44,
        "A cell is X, Y or Z. In line or box with it, one cell is X or Z and another is Y or Z. "
        "One of the three must be Z, so no cell in line or box with all three can be Z."},
    [TECHNIQUE_UNIQUE_RECTANGLE] = {"unique-rectangle", "Unique rectangle", 45,
        "If four cells in two rows, two columns and two boxes held just two digits, swapping "
        "them would give a second solution. This puzzle has only one, so some corner holds "
        "another digit."},
    [TECHNIQUE_W_WING] = {"w-wing", "W-Wing", 44,
        "Two cells are each X or Y. If both were X, some row, column or box would have no "
        "place left for X. So one is Y, and no cell in line or box with both can be Y."},
    [TECHNIQUE_NAKED_QUAD] = {"naked-quad", "Naked quad", 50,
        "When four cells of a row, column or box can hold only four digits between them, they "
        "use all four up. No other cell there can have one."},
    [TECHNIQUE_UNIQUE_LOOP] = {"unique-loop", "Unique loop", 46,
        "A loop of cells has two in each row, column and box that it visits. If it held just "
        "two digits, swapping them would give a second solution. This puzzle has only one, so "
        "some cell holds another digit."},
    [TECHNIQUE_JELLYFISH] = {"jellyfish", "Jellyfish", 52,
        "When four rows have room for a digit only in the same four columns, those rows supply "
        "it to all four. The rest of the columns cannot have it. Rows and columns can swap "
        "roles."},
    [TECHNIQUE_HIDDEN_QUAD] = {"hidden-quad", "Hidden quad", 54,
        "When four digits fit only the same four cells of a row, column or box, they fill "
        "those cells. No other digit can go in them."},
    [TECHNIQUE_BUG] = {"bug", "BUG", 56,
        "If every cell had two candidates, each twice in its row, column and box, solutions "
        "would come in pairs: a bivalue universal grave. This puzzle has just one, so one of "
        "the spare candidates is right."},
    [TECHNIQUE_FINNED_SWORDFISH] = {"finned-swordfish", "Finned Swordfish", 57,
        "A Swordfish but for extra places, the fin, all in one box. Either the fin has the "
        "digit or the Swordfish holds. A cell that loses the digit both ways cannot have it."},
    [TECHNIQUE_X_CHAIN] = {"x-chain", "X-Chain", 54,
        "Follow one digit through rows, columns and boxes with two places for it: not here, so "
        "there, so not here, and so on. One end of the chain has the digit, so no cell in line "
        "or box with both ends can."},
    [TECHNIQUE_WXYZ_WING] = {"wxyz-wing", "WXYZ-Wing", 55,
        "Three cells of a row, column or box have four digits between them. Another cell is X "
        "or Z. If it is X, the three lose X and need all the rest, Z too. So one of the four "
        "cells is Z."},
    [TECHNIQUE_FINNED_JELLYFISH] = {"finned-jellyfish", "Finned Jellyfish", 61,
        "A Jellyfish but for extra places, the fin, all in one box. Either the fin has the "
        "digit or the Jellyfish holds. A cell that loses the digit both ways cannot have it."},
    [TECHNIQUE_XY_CHAIN] = {"xy-chain", "XY-Chain", 65,
        "Follow cells with two candidates, each forcing the next. If the first is not Z, the "
        "last is. So one end is Z, and no cell in line or box with both ends can be."},
    [TECHNIQUE_VWXYZ_WING] = {"vwxyz-wing", "VWXYZ-Wing", 62,
        "Four cells of a row, column or box have five digits between them. Another cell is X "
        "or Z. If it is X, the four lose X and need all the rest, Z too. So one of the five "
        "cells is Z."},
    [TECHNIQUE_ALIGNED_PAIR] = {"aligned-pair", "Aligned pair", 62,
        "List the ways to fill two cells. Strike out those that repeat a digit or leave a "
        "nearby cell with none. A candidate that is in no remaining way is wrong."},
    [TECHNIQUE_UVWXYZ_WING] = {"uvwxyz-wing", "UVWXYZ-Wing", 66,
        "Five cells of a row, column or box have six digits between them. Another cell is X or "
        "Z. If it is X, the five lose X and need all the rest, Z too. So one of the six cells "
        "is Z."},
    [TECHNIQUE_AIC] = {"aic", "Alternating chain", 70,
        "An alternating inference chain goes: not this, so that, so not this, and so on, "
        "through cells with two candidates and digits with two places. One of its ends is "
        "right, so whatever clashes with both is wrong."},
    [TECHNIQUE_TUVWXYZ_WING] = {"tuvwxyz-wing", "TUVWXYZ-Wing", 75,
        "Six cells of a row, column or box have seven digits between them. Another cell is X "
        "or Z. If it is X, the six lose X and need all the rest, Z too. So one of the seven "
        "cells is Z."},
    [TECHNIQUE_ALS_XZ] = {"als-xz", "ALS-XZ", 75,
        "An almost locked set is some cells of a row, column or box with one digit to spare. "
        "If two such sets cannot both hold X, one needs all its other digits. So if both have "
        "a Z, one of them holds it."},
    [TECHNIQUE_ALIGNED_TRIPLE] = {"aligned-triple", "Aligned triple", 75,
        "List the ways to fill three cells. Strike out those that repeat a digit or leave a "
        "nearby cell with none. A candidate that is in no remaining way is wrong."},
    [TECHNIQUE_NISHIO] = {"nishio", "Nishio", 75,
        "Suppose that a cell has a digit, or has not, and follow that one digit across the "
        "board. If this ends in a contradiction, the opposite is true."},
    [TECHNIQUE_FORCING_CHAIN] = {"forcing-chain", "Forcing chains", 80,
        "Try each candidate of a cell, or each place of a digit in a row, column or box, and "
        "follow a chain from it. One of them is right, so whatever they all lead to is true."},
    [TECHNIQUE_DYNAMIC_CHAIN] = {"dynamic-chain", "Dynamic chain", 85,
        "Make a supposition and follow it, keeping all that it has ruled out so far. If it "
        "ends in a contradiction, it is wrong. If every possible case leads to the same "
        "thing, that is true."},
    [TECHNIQUE_SEARCH] = {"search", "Search", 100,
        "When no technique applies, the program tries each candidate by backtracking: guess, "
        "follow, and go back at a dead end. A candidate whose every continuation fails is "
        "wrong. The hint is the one that fails soonest."},
};
/* clang-format on */

const char *technique_name(Technique technique) {
    return TECHNIQUES[technique].name;
}

const char *technique_title(Technique technique) {
    return TECHNIQUES[technique].title;
}

const char *technique_general(Technique technique) {
    return TECHNIQUES[technique].general;
}

bool technique_from_name(const char *name, Technique *technique) {
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        if (strcmp(name, TECHNIQUES[each].name) == 0) {
            *technique = each;
            return true;
        }
    }
    return false;
}

int technique_rating(Technique technique) {
    return TECHNIQUES[technique].rating;
}
