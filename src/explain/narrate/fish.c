/* X-Wings, Swordfish and Jellyfish, with and without fins. */
#include "explain/narrator.h"

/* "rows 1, 4 and 7" */
static Phrase all_lines(UnitSet lines) {
    bool rows = unit_kind(__builtin_ctz(lines)) == KIND_ROW;
    SCOPED Buffer numbers = {0};
    buffer_digits(&numbers, (DigitSet)(rows ? lines : lines >> FIRST_COLUMN), LIST_OF_UNITS);
    SCOPED Buffer text = {0};
    buffer_print(&text, rows ? _("rows %s") : _("columns %s"), buffer_text(&numbers));
    return phrase_of(&text);
}

/* The sign goes on the cover lines' empty cells outside the base, which may lose the digit. */
static void add_cover(Explanation *out, char sign, const char *label, UnitSet cover) {
    CellSet lines = cells_without(units_to_cells(cover), units_to_cells(step_of(out)->fish.base));
    add_role(out, sign, cells_and(lines, markup_of(out)->empty), "%s", label)->shaded = lines;
}

static void tell_fin_cases(Explanation *out, Fish fish, UnitSet cover, CellSet fins) {
    CellSet targets = cells_and(targets_seeing(out, fins, fish.digit), units_to_cells(cover));
    new_paragraph(out);
    tell(out,
         _("If the %1$d is not in %2$s, the base lines use up the %1$ds of %3$s, since each base "
           "line needs its own."),
         fish.digit, any_cell(fins).text, all_lines(cover).text);
    tell(out, _("If it is, the rest of %s cannot hold %d."),
         unit_name(unit_holding(fins, KIND_BOX)).text, fish.digit);
    tell(out, _("Either way, %s cannot be %d."), all_cells(targets).text, fish.digit);
    notate(out, "(%d)%s\\%s f%s", fish.digit, units_notation(fish.base).text,
           units_notation(cover).text, cells_notation(fins).text);
}

static void narrate_fish(Explanation *out) {
    Fish fish = step_of(out)->fish;
    DigitSet digit = digit_bit(fish.digit);
    CellSet base = units_to_cells(fish.base);
    CellSet places = places_among(out, base, fish.digit);
    nudge(out, base, _("Look at where %d can go in %s."), fish.digit, all_lines(fish.base).text);
    CellSet body = cells_without(places, cells_or(fish.fins, fish.second_fins));
    HintRole *role = add_role(out, 'B', body, C_("role", "base lines"));
    light(out, role, digit);
    role->shaded = base;
    add_cover(out, 'C', C_("role", "cover lines"), fish.cover);

    tell(out, _("The base lines are %s."), all_lines(fish.base).text);
    if (!cells_any(fish.fins)) {
        tell(out, _("In them, the %d can go only in the cover lines, %s."), fish.digit,
             all_lines(fish.cover).text);
        new_paragraph(out);
        tell(out,
             _("Each base line needs its own %1$d, so together they use up the %1$ds of the cover "
               "lines."),
             fish.digit);
        notate(out, "(%d)%s\\%s", fish.digit, units_notation(fish.base).text,
               units_notation(fish.cover).text);
        return;
    }
    light(out, add_role(out, 'F', fish.fins, C_("role", "fin")), digit);
    tell(out, _("In them, the %d can go only in the cover lines, %s, or in the fin, %s."),
         fish.digit, all_lines(fish.cover).text, all_cells(fish.fins).text);
    tell_fin_cases(out, fish, fish.cover, fish.fins);
    if (fish.second_cover != 0) {
        add_cover(out, 'D', C_("role", "second cover"), fish.second_cover);
        light(out, add_role(out, 'G', fish.second_fins, C_("role", "second fin")), digit);
        new_paragraph(out);
        tell(out, _("The same base lines also have a second cover, %s, with a second fin, %s."),
             all_lines(fish.second_cover).text, all_cells(fish.second_fins).text);
        notate(out, "; ");
        tell_fin_cases(out, fish, fish.second_cover, fish.second_fins);
    }
}

const Narrator NARRATOR_X_WING = {
    .title = N_("X-Wing"),
    .general = N_(
        "Pick a digit and two rows, the base lines. If they can hold the digit only in the same "
        "two columns, the cover lines, then each of those columns gets its digit from a base line. "
        "No other cell of a cover line can hold it. Rows and columns can swap roles."),
    .example = ".8.162359695.3.18223185947651..982348423156973.92..5181..9.3825958.217.3.2358.9.1",
    .narrate = narrate_fish,
};

const Narrator NARRATOR_SWORDFISH = {
    .title = N_("Swordfish"),
    .general = N_(
        "Pick a digit and three rows, the base lines. If they can hold the digit only in the same "
        "three columns, the cover lines, then each of those columns gets its digit from a base "
        "line. No other cell of a cover line can hold it. Rows and columns can swap roles."),
    .example = ".753214..18.47.25324358..1.5219378643648521..798614325.3.245..1457198632.1276354.",
    .narrate = narrate_fish,
};

const Narrator NARRATOR_JELLYFISH = {
    .title = N_("Jellyfish"),
    .general = N_(
        "Pick a digit and four rows, the base lines. If they can hold the digit only in the same "
        "four columns, the cover lines, then each of those columns gets its digit from a base "
        "line. No other cell of a cover line can hold it. Rows and columns can swap roles."),
    .example = "682435....9571286...1986.2554926.17.12.54...6.6319.542..467925.956821.3.2..3546.9",
    .narrate = narrate_fish,
};

const Narrator NARRATOR_FINNED_X_WING = {
    .title = N_("Finned X-Wing"),
    .general =
        N_("Pick a digit and two rows, the base lines. They can hold the digit only in two "
           "columns, the cover lines, and in a few more cells of one box, the fin. If the fin "
           "lacks the digit, the base lines use it up in the cover lines. If the fin holds it, "
           "the rest of that box cannot. A cell that loses the digit both ways cannot hold it. "
           "Rows and columns can swap roles."),
    .example = "3752....8169.7.3.2482..37..724.8.513693521874851347269.361..4879.7.3..25..87..93.",
    .narrate = narrate_fish,
};

const Narrator NARRATOR_FINNED_SWORDFISH = {
    .title = N_("Finned Swordfish"),
    .general =
        N_("Pick a digit and three rows, the base lines. They can hold the digit only in three "
           "columns, the cover lines, and in a few more cells of one box, the fin. If the fin "
           "lacks the digit, the base lines use it up in the cover lines. If the fin holds it, "
           "the rest of that box cannot. A cell that loses the digit both ways cannot hold it. "
           "Rows and columns can swap roles."),
    .example = ".7.2..4....6.5..2...2..47.38..972.....16458.....381..21.54..2...3..2.5....75...9.",
    .example_removed = "816",
    .narrate = narrate_fish,
};

const Narrator NARRATOR_FINNED_JELLYFISH = {
    .title = N_("Finned Jellyfish"),
    .general =
        N_("Pick a digit and four rows, the base lines. They can hold the digit only in four "
           "columns, the cover lines, and in a few more cells of one box, the fin. If the fin "
           "lacks the digit, the base lines use it up in the cover lines. If the fin holds it, "
           "the rest of that box cannot. A cell that loses the digit both ways cannot hold it. "
           "Rows and columns can swap roles."),
    .example = "...6.59..6.9..31.53..49.86..1....6.9.96.5..7.43796.58.....46..81.32..4.6.645.....",
    .example_removed = "241 256 278 378 298 398 199 799",
    .narrate = narrate_fish,
};
