/* Simple colouring, multi-colouring and remote pairs. Colours 0 to 3 have the signs A to D. */
#include <assert.h>

#include "explain/narrator.h"

static char sign_of(int colour) {
    return (char)('A' + colour);
}

/* 0 and 1 are opposites, and so are 2 and 3. */
static int opposite(int colour) {
    return colour ^ 1;
}

/* The unit that makes two cells differ in colour; or NO_UNIT. */
static int linking_unit(const Explanation *out, CellSet both) {
    if (step_of(out)->technique == TECHNIQUE_REMOTE_PAIR) {
        return any_unit_holding(both);
    }
    int digit = digits_first(step_of(out)->colouring.digits);
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        int unit = unit_of(cells_first(both), kind);
        if (cells_equal(markup_places_in(markup_of(out), digit, unit), both)) {
            return unit;
        }
    }
    return NO_UNIT;
}

/* Tells the link from the cell to each of the `untold` cells that it has one to, and goes on from
 * those in turn. */
static void tell_links_from(Explanation *out, int cell, int colour, CellSet *untold) {
    const Colouring *found = &step_of(out)->colouring;
    int other_colour = opposite(colour);
    *untold = cells_without(*untold, cells_of(cell));
    for (CellSet others = found->colours[other_colour]; cells_any(others);) {
        int other = cells_pop(&others);
        int unit = linking_unit(out, cells_or(cells_of(cell), cells_of(other)));
        if (unit == NO_UNIT || !cells_has(*untold, other)) {
            continue;
        }
        if (is_single_bit(found->digits)) {
            tell(out, _("In %s, the %d is either in %s (%c) or in %s (%c)."), unit_name(unit).text,
                 digits_first(found->digits), cell_name(cell).text, sign_of(colour),
                 cell_name(other).text, sign_of(other_colour));
        } else {
            tell(out, _("%s (%c) and %s (%c) differ, since they share %s."), cell_name(cell).text,
                 sign_of(colour), cell_name(other).text, sign_of(other_colour),
                 unit_name(unit).text);
        }
        tell_links_from(out, other, other_colour, untold);
    }
}

/* Shows why the colour and the next are opposites. */
static void tell_colours(Explanation *out, int colour) {
    const Colouring *found = &step_of(out)->colouring;
    for (int each = colour; each <= colour + 1; each++) {
        char sign = sign_of(each);
        HintRole *role = add_role(out, sign, found->colours[each], C_("role", "colour %c"), sign);
        light(out, role, found->digits);
        role->is_named = true;
    }
    CellSet untold = cells_or(found->colours[colour], found->colours[colour + 1]);
    int first = cells_first(untold);
    int first_colour = cells_has(found->colours[colour], first) ? colour : opposite(colour);
    tell_links_from(out, first, first_colour, &untold);
    assert(!cells_any(untold));
    if (is_single_bit(found->digits)) {
        tell(out,
             _("So the %d is in every cell of colour %c and none of colour %c, or the reverse."),
             digits_first(found->digits), sign_of(colour), sign_of(colour + 1));
    } else {
        tell(out,
             _("So colour A has one of the two digits in all its cells, and colour B the other."));
    }
    new_paragraph(out);
    notate(out, "[%s = %s]", cells_notation(found->colours[colour]).text,
           cells_notation(found->colours[colour + 1]).text);
}

static void tell_clash(Explanation *out, int colour, int other_colour) {
    const Colouring *found = &step_of(out)->colouring;
    int one =
        cells_first(cells_and(found->colours[colour], any_peers(found->colours[other_colour])));
    int other = cells_first(cells_and(found->colours[other_colour], PEER_SETS[one]));
    tell(out, _("%s (%c) and %s (%c) share %s, so they cannot both be %d."), cell_name(one).text,
         sign_of(colour), cell_name(other).text, sign_of(other_colour),
         unit_name(shared_unit(one, other)).text, digits_first(found->digits));
}

/* One of the two colours is right. For each of the `untold` cells, this names a cell of either
 * colour that it sees. */
static void tell_who_sees_both(Explanation *out, int colour, int other_colour, CellSet untold) {
    const Colouring *found = &step_of(out)->colouring;
    while (cells_any(untold)) {
        CellSet seen = PEER_SETS[cells_first(untold)];
        int one = cells_first(cells_and(found->colours[colour], seen));
        int other = cells_first(cells_and(found->colours[other_colour], seen));
        CellSet both = cells_or(cells_of(one), cells_of(other));
        CellSet targets = cells_and(common_peers(both), untold);
        untold = cells_without(untold, targets);
        new_paragraph(out);
        if (is_single_bit(found->digits)) {
            tell(out, _("One of %s (%c) and %s (%c) is %d."), cell_name(one).text, sign_of(colour),
                 cell_name(other).text, sign_of(other_colour), digits_first(found->digits));
            tell_who_loses(out, both, digits_first(found->digits));
        } else {
            tell(out, _("%s (A) and %s (B) hold %s between them."), cell_name(one).text,
                 cell_name(other).text, all_digits(found->digits).text);
            tell(out,
                 _("Each shares a row, column or box with %s, where neither digit can then go."),
                 all_cells(targets).text);
        }
    }
}

/* Tells each clash between the two pairs of colours that accounts for more of the removals. */
static void tell_useful_clashes(Explanation *out) {
    const Colouring *found = &step_of(out)->colouring;
    CellSet untold = marked_cells(out->eliminate);
    for (int one = 0; one < 2; one++) {
        for (int other = 2; other < 4; other++) {
            CellSet targets = cells_and(untold, seeing_both(found->colours[opposite(one)],
                                                            found->colours[opposite(other)]));
            if (cells_any(targets) && any_cell_sees(found->colours[one], found->colours[other])) {
                new_paragraph(out);
                tell_clash(out, one, other);
                tell(out,
                     _("So one of those colours is wrong, and colour %c or colour %c has the %d."),
                     sign_of(opposite(one)), sign_of(opposite(other)), digits_first(found->digits));
                tell_who_sees_both(out, opposite(one), opposite(other), targets);
                untold = cells_without(untold, targets);
            }
        }
    }
    assert(!cells_any(untold));
}

static void narrate_colouring(Explanation *out) {
    const Colouring *found = &step_of(out)->colouring;
    int digit = digits_first(found->digits);
    bool multiple = step_of(out)->technique == TECHNIQUE_MULTI_COLOURING;
    nudge(out, marked_cells(out->evidence),
          _("Follow the %d wherever it has only two places, and give those two opposite colours."),
          digit);
    notate(out, "Colours(%d)", digit);
    tell_colours(out, 0);
    if (multiple) {
        tell_colours(out, 2);
    }
    if (found->first_is_wrong) {
        tell_clash(out, 0, multiple ? 2 : 0);
        if (multiple) {
            tell_clash(out, 0, 3);
            tell(out, _("But colour C or colour D has the %d."), digit);
        }
        tell(out, _("So no cell of colour A is %d."), digit);
    } else if (multiple) {
        tell_useful_clashes(out);
    } else {
        tell_who_sees_both(out, 0, 1, marked_cells(out->eliminate));
    }
}

static void narrate_remote_pair(Explanation *out) {
    DigitSet digits = step_of(out)->colouring.digits;
    CellSet cells = marked_cells(out->evidence);
    nudge(out, cells, _("Follow the cells that can hold only %s."), all_digits(digits).text);
    tell(out, _("Each of %s is %s."), all_cells(cells).text, any_digit(digits).text);
    notate(out, "RP(%s)", digits_name(digits).text);
    tell_colours(out, 0);
    tell_who_sees_both(out, 0, 1, marked_cells(out->eliminate));
}

const Narrator NARRATOR_REMOTE_PAIR = {
    .title = N_("Remote pair"),
    .general =
        N_("Four or more cells have the same two candidates, and each shares a row, column or "
           "box with the next. The two digits alternate along them, so give the cells two "
           "colours in turn. Any two cells of different colours hold both digits between them, "
           "and a cell that shares a row, column or box with each can hold neither."),
    .example = "721395468364872951958461273146..8.9..9.1.6..4.3..49.16572683149489.1763.6139.4..7",
    .narrate = narrate_remote_pair,
};

const Narrator NARRATOR_SIMPLE_COLOURING = {
    .title = N_("Simple colouring"),
    .general =
        N_("Follow one digit. Wherever a row, column or box has only two places for it, give "
           "those opposite colours, and go on from there. One colour has the digit in all its "
           "cells, and the other in none. So a cell that shares a row, column or box with each "
           "colour cannot hold it. And if two cells of one colour share a row, column or box, "
           "that colour is the wrong one."),
    .example = ".5.7.61..68.4.17.571953.64...68...5..25.4.876.4.6.53..5...6.28..6.9.45.7..125..6.",
    .example_removed = "942 945 346 746 351 965 372 373 991",
    .narrate = narrate_colouring,
};

const Narrator NARRATOR_MULTI_COLOURING = {
    .title = N_("Multi-colouring"),
    .general =
        N_("Colour one digit as in simple colouring, but in two separate groups: A against B, "
           "and C against D. If a cell of colour A shares a row, column or box with one of "
           "colour C, those colours cannot both be right, so B or D is. A cell that shares a "
           "row, column or box with each of B and D cannot hold the digit. And if A clashes "
           "with both C and D, then A is wrong."),
    .example = ".....751..1.....43.5.1.6..8.2..53.945.39142.749..8235.14.2...3.63........783.....",
    .example_removed = "643 784",
    .narrate = narrate_colouring,
};
