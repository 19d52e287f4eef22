/* XY-, XYZ- and W-Wings. */
#include "explain/narrator.h"

/* The pincer's candidate that is not the wing's digit. */
static int other_digit(const Explanation *out, int pincer) {
    return digits_first(
        digits_without(out->candidates[pincer], digit_bit(step_of(out)->wing.digit)));
}

static void tell_case(Explanation *out, int cell, int pincer) {
    tell(out, _("If %s is %d, then %s, also in %s, must be %d."), cell_name(cell).text,
         other_digit(out, pincer), cell_name(pincer).text,
         unit_name(shared_unit(cell, pincer)).text, step_of(out)->wing.digit);
}

static void narrate_pivot_wing(Explanation *out) {
    Wing wing = step_of(out)->wing;
    const DigitSet *candidates = out->candidates;
    int pivot = cells_first(wing.pivot);
    CellSet first = cells_of(wing.pincers[0]);
    CellSet second = cells_of(wing.pincers[1]);
    nudge(out, cells_or(wing.pivot, PEER_SETS[pivot]),
          _("Look at %s, and at the cells with two candidates in its row, column and box."),
          cell_name(pivot).text);
    light(out, add_role(out, 'P', wing.pivot, C_("role", "pivot")), ALL_DIGITS);
    light(out, add_role(out, 'W', cells_or(first, second), C_("role", "pincers")), ALL_DIGITS);

    tell(out, _("The pivot, %s, is %s."), cell_name(pivot).text, any_digit(candidates[pivot]).text);
    tell(out, _("Of the pincers, %s is %s, and %s is %s."), cell_name(wing.pincers[0]).text,
         any_digit(candidates[wing.pincers[0]]).text, cell_name(wing.pincers[1]).text,
         any_digit(candidates[wing.pincers[1]]).text);
    new_paragraph(out);
    tell_case(out, pivot, wing.pincers[0]);
    tell_case(out, pivot, wing.pincers[1]);

    int to_first = other_digit(out, wing.pincers[0]);
    int to_second = other_digit(out, wing.pincers[1]);
    CellSet holders = cells_or(first, second);
    notate_set(out, first, wing.digit, to_first);
    notate(out, " - ");
    if (digits_has(candidates[pivot], wing.digit)) {
        tell(out, _("Otherwise the pivot itself is %d."), wing.digit);
        holders = cells_or(holders, wing.pivot);
        notate_set(out, cells_or(wing.pivot, second), to_first, wing.digit);
    } else {
        notate_set(out, wing.pivot, to_first, to_second);
        notate(out, " - ");
        notate_set(out, second, to_second, wing.digit);
    }
    tell_one_holds(out, holders, wing.digit);
}

static void narrate_w_wing(Explanation *out) {
    Wing wing = step_of(out)->wing;
    int linking = other_digit(out, wing.pincers[0]);
    CellSet pincers = cells_or(cells_of(wing.pincers[0]), cells_of(wing.pincers[1]));
    Name unit = unit_name(wing.unit);
    nudge(out, cells_or(pincers, UNIT_SETS[wing.unit]),
          _("Look at %s, and at where %d can go in %s."), all_cells(pincers).text, linking,
          unit.text);
    light(out, add_role(out, 'W', pincers, C_("role", "pincers")), ALL_DIGITS);
    add_role(out, 'L', wing.pivot, C_("role", "link"))->shaded = UNIT_SETS[wing.unit];
    add_linking_role(out, C_("role", "linking digit"), cells_or(pincers, wing.pivot),
                     digit_bit(linking));

    tell(out, _("The pincers, %s, are each %s."), all_cells(pincers).text,
         any_digit(out->candidates[wing.pincers[0]]).text);
    tell(out, _("In %s, the linking digit %d can go only in %s."), unit.text, linking,
         any_cell(wing.pivot).text);
    new_paragraph(out);

    /* Each place of the linking digit sees one pincer, and not the same one. */
    CellSet places = wing.pivot;
    int first = cells_pop(&places);
    int second = cells_pop(&places);
    CellSet first_pincer = cells_and(pincers, PEER_SETS[first]);
    CellSet second_pincer = cells_and(pincers, PEER_SETS[second]);
    tell_case(out, first, cells_first(first_pincer));
    tell_case(out, second, cells_first(second_pincer));
    notate_set(out, first_pincer, wing.digit, linking);
    notate(out, " - (%1$d)%2$s = (%1$d)%3$s - ", linking, cell_name(first).text,
           cell_name(second).text);
    notate_set(out, second_pincer, linking, wing.digit);
    tell_one_holds(out, pincers, wing.digit);
}

const Narrator NARRATOR_XY_WING = {
    .title = N_("XY-Wing"),
    .general =
        N_("A cell, the pivot, is X or Y. Two cells, the pincers, each share a row, column or "
           "box with it. One is X or Z, and the other is Y or Z. Whichever digit the pivot "
           "takes, one pincer is left with Z. So a cell that shares a row, column or box with "
           "each pincer cannot be Z."),
    .example = "..6.2739.9.7.8324...3.9571.891762534735814962642539187174356829..8941673369278451",
    .narrate = narrate_pivot_wing,
};

const Narrator NARRATOR_XYZ_WING = {
    .title = N_("XYZ-Wing"),
    .general =
        N_("A cell, the pivot, is X, Y or Z. Two cells, the pincers, each share a row, column "
           "or box with it. One is X or Z, and the other is Y or Z. Either the pivot is Z, or "
           "it leaves one pincer with Z. So a cell that shares a row, column or box with each "
           "of the three cannot be Z."),
    .example = "238415...97468351216527943858.196..462.83415.41.5278..34.9587.1851762.4.79.341.85",
    .narrate = narrate_pivot_wing,
};

const Narrator NARRATOR_W_WING = {
    .title = N_("W-Wing"),
    .general = N_(
        "Two cells, the pincers, are each X or Z. Some row, column or box has just two places for "
        "X, the linking digit, and each place would take X from a pincer. So one pincer is Z, and "
        "a cell that shares a row, column or box with each pincer cannot be Z."),
    .example = "83641279574965382112587934629.385.6.684127539...964.8.912548673.6..91.58..8.3691.",
    .narrate = narrate_w_wing,
};
