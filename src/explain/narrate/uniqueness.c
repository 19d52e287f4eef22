/* Unique, hidden and avoidable rectangles, unique loops and BUGs. */
#include <assert.h>
#include <string.h>

#include "explain/narrator.h"

static void tell_subset(Explanation *out, const DeadlyPattern *pattern) {
    Subset partners = pattern->partners;
    light(out, add_role(out, 'S', partners.cells, C_("role", "set")), ALL_DIGITS);
    tell(out, _("So %s is %s."), any_cell(pattern->extra_cells).text,
         any_digit(pattern->extra_digits).text);
    tell(out, _("In %s, the set of %s can hold only %s."), unit_name(partners.unit).text,
         all_cells(partners.cells).text,
         all_digits(markup_digits_in(markup_of(out), partners.cells)).text);
    tell(
        out,
        _("Together with the cell that takes the extra digit, the set has one cell for each of %s, "
          "so it uses them all up."),
        all_digits(partners.digits).text);
    CellSet cells = cells_or(partners.cells, pattern->extra_cells);
    CellSet untold = marked_cells(out->eliminate);
    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        int unit = unit_holding(cells, kind);
        if (unit != NO_UNIT && cells_any(cells_and(untold, UNIT_SETS[unit]))) {
            tell(out, _("No cell in %s but %s can hold %s."), unit_name(unit).text,
                 all_cells(cells).text, any_digit(partners.digits).text);
            untold = cells_without(untold, UNIT_SETS[unit]);
        }
    }
    notate(out, ", (%s)%s", digits_name(partners.digits).text, cells_notation(partners.cells).text);
}

static void tell_locked_digit(Explanation *out, const DeadlyPattern *pattern) {
    CellSet cells = pattern->extra_cells;
    add_linking_role(out, C_("role", "linking digit"), cells, digit_bit(pattern->locked));
    tell(out, _("In %s, the linking digit %d can go only in %s."), unit_name(pattern->unit).text,
         pattern->locked, any_cell(cells).text);
    tell(out,
         _("One of the two is %d and the other takes an extra digit, so neither can be anything "
           "else."),
         pattern->locked);
    Name first = cell_name(cells_pop(&cells));
    notate(out, ", (%1$d)%2$s = (%1$d)%3$s", pattern->locked, first.text,
           cell_name(cells_pop(&cells)).text);
}

/* What follows once some extra digit is known to be right. */
static void tell_way_out(Explanation *out) {
    const DeadlyPattern *pattern = &step_of(out)->deadly;
    memcpy(add_role(out, 'E', pattern->extra_cells, C_("role", "extra digit"))->lit,
           pattern->extras, sizeof pattern->extras);
    tell(out, _("The puzzle has only one solution, so it needs an extra digit: %s."),
         any_candidate(pattern->extras).text);
    const char *joint = "[";
    for (CellSet cells = pattern->extra_cells; cells_any(cells); joint = " = ") {
        int cell = cells_pop(&cells);
        notate(out, "%s(%s)%s", joint, digits_name(pattern->extras[cell]).text,
               cell_name(cell).text);
    }
    notate(out, "]");
    new_paragraph(out);
    switch (pattern->type) {
    case UNIQUE_ONE_CELL:
        tell(out, _("So %s is %s, and nothing else."), any_cell(pattern->extra_cells).text,
             any_digit(pattern->extra_digits).text);
        break;
    case UNIQUE_ONE_DIGIT:
    case UNIQUE_ONE_DIGIT_APART:
        tell(out, _("So %s is %s."), any_cell(pattern->extra_cells).text,
             any_digit(pattern->extra_digits).text);
        tell_who_loses(out, pattern->extra_cells, digits_first(pattern->extra_digits));
        break;
    case UNIQUE_SUBSET:
        tell_subset(out, pattern);
        break;
    case UNIQUE_LOCKED_DIGIT:
        tell_locked_digit(out, pattern);
        break;
    case UNIQUE_FORCED:
        assert(false); /* it is told by tell_forced_corners */
    }
}

/* In the `trial`, the digit is the cell's last candidate, or has no other place in one of its
 * lines. */
static void tell_why_forced(Explanation *out, const Markup *trial, int cell, int digit) {
    if (trial->candidates[cell] == digit_bit(digit)) {
        tell(out, _("Now %s must be %d, its last candidate."), cell_name(cell).text, digit);
        return;
    }
    UnitKind kind =
        is_single_bit(trial->slots[unit_of(cell, KIND_ROW)][digit]) ? KIND_ROW : KIND_COLUMN;
    int unit = unit_of(cell, kind);
    assert(trial->slots[unit][digit] == slot_of(cell, kind));
    tell(out, _("Now %s must be %d, since %s has no other place for it."), cell_name(cell).text,
         digit, unit_name(unit).text);
    notate(out, ", ");
    notate_in_unit(out, digit, unit);
}

/* Supposes the digit that the corner loses, and shows how that would fill the whole rectangle. */
static void tell_forced_corners(Explanation *out, int corner) {
    const DeadlyPattern *pattern = &step_of(out)->deadly;
    int digit = digits_first(out->eliminate[corner]);
    int other = digits_first(digits_without(pattern->digits, digit_bit(digit)));
    new_paragraph(out);
    tell(out, _("Suppose that %s is %d."), cell_name(corner).text, digit);
    Markup trial = *markup_of(out);
    markup_place(&trial, candidate_at(corner, digit));
    CellSet beside = cells_and(pattern->cells, PEER_SETS[corner]);
    for (CellSet open = cells_and(pattern->cells, trial.empty); cells_any(open);) {
        /* The opposite corner follows from those beside, so it comes last. */
        bool is_beside = cells_any(cells_and(open, beside));
        int cell = cells_first(is_beside ? cells_and(open, beside) : open);
        tell_why_forced(out, &trial, cell, is_beside ? other : digit);
        markup_place(&trial, candidate_at(cell, is_beside ? other : digit));
        open = cells_without(open, cells_of(cell));
    }
    tell(out,
         _("The rectangle would hold only %s. The puzzle has only one solution, so %s cannot be "
           "%d."),
         all_digits(pattern->digits).text, cell_name(corner).text, digit);
}

static void narrate_unique_loop(Explanation *out) {
    const DeadlyPattern *pattern = &step_of(out)->deadly;
    Technique technique = step_of(out)->technique;
    bool rectangle = technique != TECHNIQUE_UNIQUE_LOOP;
    bool forced = pattern->type == UNIQUE_FORCED;
    CellSet entries = cells_without(pattern->cells, markup_of(out)->empty);
    Phrase digits = all_digits(pattern->digits);
    nudge(out, pattern->cells,
          _("Look at the cells that could hold %s. Could those two digits swap?"), digits.text);

    /* The cells with extra digits get the sign E from tell_way_out. Here they are only shaded. */
    HintRole *role =
        add_role(out, rectangle ? 'R' : 'L',
                 forced ? pattern->cells : cells_without(pattern->cells, pattern->extra_cells),
                 rectangle ? C_("role", "rectangle") : C_("role", "loop"));
    role->shaded = pattern->cells;
    markup_collect(role->lit, markup_of(out), pattern->cells, pattern->digits);
    tell(out,
         rectangle ? _("The rectangle of %s lies in two rows, two columns and two boxes.")
                   : _("The loop of %s has two cells in each row, column and box that it visits."),
         all_cells(pattern->cells).text);
    if (cells_any(entries)) {
        tell(out, _("It has no givens: the digits in %s are your own entries."),
             all_cells(entries).text);
    }
    tell(out,
         _("If it held only %s, those two digits could swap places and make a second solution."),
         digits.text);
    if (technique == TECHNIQUE_UNIQUE_RECTANGLE || technique == TECHNIQUE_AVOIDABLE_RECTANGLE) {
        /* Players count a rectangle with three entries as type 1, since it has one empty corner. */
        tell(out, _("Players call this one type %d."),
             (int)(cells_count(entries) == 3 ? UNIQUE_ONE_CELL : pattern->type));
    }
    const char *name = !rectangle                                ? "UL"
                       : cells_any(entries)                      ? "AR"
                       : technique == TECHNIQUE_HIDDEN_RECTANGLE ? "HR"
                                                                 : "UR";
    notate(out, "%s(%s)%s", name, digits_name(pattern->digits).text,
           cells_notation(pattern->cells).text);
    if (!forced) {
        tell_way_out(out);
        return;
    }
    for (CellSet corners = marked_cells(out->eliminate); cells_any(corners);) {
        tell_forced_corners(out, cells_pop(&corners));
    }
}

static void narrate_bug(Explanation *out) {
    const DeadlyPattern *pattern = &step_of(out)->deadly;
    nudge(out, pattern->extra_cells,
          _("Look at %s. Every other empty cell has just two candidates."),
          all_cells(pattern->extra_cells).text);
    tell(
        out,
        _("Without %s, every empty cell would have two candidates, and each candidate would appear "
          "twice in its row, column and box."),
        all_candidates(pattern->extras).text);
    tell(out, _("Taking the other candidate in every cell would then turn any solution into a "
                "second one."));
    notate(out, "BUG+%d", cells_count(pattern->extra_cells));
    tell_way_out(out);
}

const Narrator NARRATOR_UNIQUE_RECTANGLE = {
    .title = N_("Unique rectangle"),
    .general =
        N_("Four empty cells lie in two rows, two columns and two boxes. If they ended up with "
           "only two digits, those could swap places and make a second solution. The puzzle "
           "has only one, so some corner must hold an extra digit. In type 1, just one corner "
           "has any. In types 2 and 5 there is one extra digit, in corners that share a line "
           "or do not. In type 3 the extra digits make a set with other cells. In types 4 and "
           "6, one or two lines have a digit of the rectangle only in its corners."),
    .example = ".615.7.9.974826351.5..91.67529..8173437912685618..59421852.9.3.746183529.9..54.1.",
    .narrate = narrate_unique_loop,
};

const Narrator NARRATOR_UNIQUE_LOOP = {
    .title = N_("Unique loop"),
    .general = N_(
        "A loop of six or more empty cells has two in each row, column and box that it visits. If "
        "they ended up with only two digits, those could swap places and make a second solution. "
        "The puzzle has only one, so some cell of the loop must hold an extra digit."),
    .example = "142..598.86.1.4...75..284615948.76.2231.4.5786785.2.944.57....99.62.3.4.3.74..8.6",
    .narrate = narrate_unique_loop,
};

const Narrator NARRATOR_BUG = {
    .title = N_("BUG"),
    .general = N_(
        "Suppose that every empty cell had two candidates, and each candidate appeared twice in "
        "its row, column and box. Any solution would then have a twin, with the other candidate in "
        "every cell. Players call that a bivalue universal grave, or BUG. The puzzle has only one "
        "solution, so one of the extra digits that keep it from that state must be right."),
    .example = "254...679196..4328837926451671498532349...786528.6.194712639845983145267465...913",
    .narrate = narrate_bug,
};

const Narrator NARRATOR_HIDDEN_RECTANGLE = {
    .title = N_("Hidden rectangle"),
    .general = N_(
        "A unique rectangle in which three corners may have extra digits. One corner has only X "
        "and Y. In the row and the column of the opposite corner, X can go only in the rectangle. "
        "If that corner were Y, the two beside it would be X and the first would be Y. Those "
        "digits could swap and make a second solution, so that corner is not Y."),
    .example = "....826599.6.172842.8...317367948125829175436514236798.92..38.1.8.7..5..4.58.19..",
    .narrate = narrate_unique_loop,
};

const Narrator NARRATOR_AVOIDABLE_RECTANGLE = {
    .title = N_("Avoidable rectangle"),
    .general =
        N_("Four cells lie in two rows, two columns and two boxes. Some are filled, but none "
           "is a given. If they ended up with only two digits, those could swap places and "
           "make a second solution. In type 1 three corners are filled, and the fourth must "
           "avoid the digit opposite it. In type 2 two are filled, and one of the others must "
           "hold the extra digit that both have."),
    .example = "248..9.17519....236371.2..8724593861391786254865421739.56...3.2.72..5.86983264175",
    .example_givens =
        "24...9.17.1.......6.7.......2..938....17.62....542..3.......3.2.......8.98.2...75",
    .narrate = narrate_unique_loop,
};
