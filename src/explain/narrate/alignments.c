/* Aligned pairs and triples. For each candidate that is removed, every way to fill the other cells
 * is named with the reason why it fails. */
#include <assert.h>

#include "explain/narrator.h"

/* Digits in some of the aligned cells. */
typedef struct {
    DigitSet digits[CELL_COUNT];
} AlignedDigits;

static AlignedDigits with_digit(AlignedDigits filling, int cell, int digit) {
    filling.digits[cell] = digit_bit(digit);
    return filling;
}

/* Says why the filling fails. Returns false if nothing is wrong with it so far. */
static bool tell_failure(Explanation *out, const AlignedDigits *filling) {
    DigitSet used = 0;
    for (CellSet cells = marked_cells(filling->digits); cells_any(cells);) {
        int cell = cells_pop(&cells);
        used |= filling->digits[cell];
        for (CellSet peers = cells_and(cells, PEER_SETS[cell]); cells_any(peers);) {
            int peer = cells_pop(&peers);
            if (filling->digits[peer] == filling->digits[cell]) {
                /* Translators: "With 5 in r1c1 and 5 in r1c2, row 1 has two 5s." */
                tell(out, _("With %s, %s has two %ds."), all_candidates(filling->digits).text,
                     unit_name(shared_unit(cell, peer)).text, digits_first(filling->digits[cell]));
                return true;
            }
        }
    }
    for (CellSet rest = step_of(out)->alignment.excluders; cells_any(rest);) {
        int cell = cells_pop(&rest);
        DigitSet candidates = out->candidates[cell];
        if (digits_without(candidates, used) == 0) {
            light(out, add_role(out, 'N', cells_of(cell), C_("role", "neighbour")), ALL_DIGITS);
            tell(out, _("With %s, the neighbour %s loses all its candidates, %s."),
                 all_candidates(filling->digits).text, cell_name(cell).text,
                 all_digits(candidates).text);
            return true;
        }
    }
    return false;
}

/* Tells of the cell's digits that fail with the filling, and returns the others. */
static DigitSet try_digits(Explanation *out, const AlignedDigits *filling, int cell,
                           DigitSet digits) {
    DigitSet standing = 0;
    while (digits != 0) {
        int digit = digits_pop(&digits);
        AlignedDigits next = with_digit(*filling, cell, digit);
        standing |= tell_failure(out, &next) ? 0 : digit_bit(digit);
    }
    return standing;
}

/* What fails with one other cell alone is told first, which leaves fewer ways to fill all three. */
static void refute(Explanation *out, int cell, int digit) {
    const DigitSet *candidates = out->candidates;
    CellSet others = cells_without(step_of(out)->alignment.cells, cells_of(cell));
    AlignedDigits filling = with_digit((AlignedDigits){{0}}, cell, digit);
    new_paragraph(out);
    tell(out, _("Try %d in %s."), digit, cell_name(cell).text);
    int second = cells_pop(&others);
    DigitSet seconds = try_digits(out, &filling, second, candidates[second]);
    if (seconds != 0) {
        int third = cells_first(others);
        DigitSet thirds = try_digits(out, &filling, third, candidates[third]);
        while (seconds != 0) {
            AlignedDigits next = with_digit(filling, second, digits_pop(&seconds));
            DigitSet standing = try_digits(out, &next, third, thirds);
            assert(standing == 0);
            (void)standing;
        }
    }
    tell(out, _("No way is left, so %s cannot be %d."), cell_name(cell).text, digit);
}

static void narrate_alignment(Explanation *out) {
    Alignment found = step_of(out)->alignment;
    Phrase cells = all_cells(found.cells);
    nudge(out, cells_or(found.cells, found.excluders),
          _("List the ways to fill %s. Which of them leave a nearby cell with no candidate?"),
          cells.text);
    light(out, add_role(out, 'A', found.cells, C_("role", "aligned cells")), ALL_DIGITS);
    tell(out, _("Try the ways to fill the aligned cells, %s."), cells.text);
    for (CellSet rest = found.cells; cells_any(rest);) {
        int cell = cells_pop(&rest);
        /* Translators: "r1c1 is 2 or 3." */
        tell(out, _("%s is %s."), cell_name(cell).text, any_digit(out->candidates[cell]).text);
    }
    tell(out, _("A neighbour, which shares a row, column or box with each of them, loses every "
                "digit that they take."));
    for (CellSet rest = marked_cells(out->eliminate); cells_any(rest);) {
        int cell = cells_pop(&rest);
        for (DigitSet digits = out->eliminate[cell]; digits != 0;) {
            refute(out, cell, digits_pop(&digits));
        }
    }
    notate(out, "%s / %s", cells_notation(found.cells).text, cells_notation(found.excluders).text);
}

const Narrator NARRATOR_ALIGNED_PAIR = {
    .title = N_("Aligned pair"),
    .general = N_(
        "List the ways to fill two cells. A way fails if it puts a digit twice in one row, column "
        "or box. It also fails if it takes every candidate from a neighbour, a cell that shares a "
        "row, column or box with each of the two. A candidate is wrong if every way with it "
        "fails."),
    .example = "461.5.9.725...64.1..81..65.52.......1..62.895.8.5...1.7.5.6......29.5.6..1...35..",
    .example_removed = "324 343 345 745 449 361 363 965 466 878 485 885 387 495 898 299",
    .narrate = narrate_alignment,
};

const Narrator NARRATOR_ALIGNED_TRIPLE = {
    .title = N_("Aligned triple"),
    .general =
        N_("List the ways to fill three cells. A way fails if it puts a digit twice in one "
           "row, column or box. It also fails if it takes every candidate from a neighbour, a "
           "cell that shares a row, column or box with each of the three. A candidate is wrong "
           "if every way with it fails."),
    .example = "163745928792681..34582936175.4.36.9232..5...66..42.3..246978.3.815364279937512864",
    .narrate = narrate_alignment,
};
