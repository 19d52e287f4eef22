/* Almost locked sets, which have one candidate more than they have cells: the large wings, ALS-XZ,
 * ALS-XY-Wings, ALS chains, Death Blossoms and Sue de Coq. Sets have the signs A, B and so on. */
#include "explain/narrator.h"

static char sign_of(int set) {
    return (char)('A' + set);
}

/* A cell has room for one sign, so the cells that lie in several sets get a role of their own. */
static void tell_shared_cells(Explanation *out, const CellSet *sets, int count) {
    enum { OTHER_ROLES = 2 }; /* this one, and the linking digits */
    CellSet seen = {0};
    CellSet shared = {0};
    for (int i = 0; i < count; i++) {
        shared = cells_or(shared, cells_and(seen, sets[i]));
        seen = cells_or(seen, sets[i]);
    }
    if (!cells_any(shared) || out->role_count + count + OTHER_ROLES > HINT_MAX_ROLES) {
        return;
    }
    SCOPED Buffer signs = {0};
    for (int i = 0; i < count; i++) {
        if (cells_any(cells_and(shared, sets[i]))) {
            buffer_print(&signs, "%s%c", signs.size > 0 ? "/" : "", sign_of(i));
        }
    }
    add_role(out, '&', shared, C_("role", "shared by sets %s"), buffer_text(&signs))->is_named =
        true;
    tell(out, _("Some of the sets overlap (&), in %s."), all_cells(shared).text);
}

static void describe_set(Explanation *out, char sign, CellSet cells) {
    DigitSet digits = markup_digits_in(markup_of(out), cells);
    HintRole *role = add_role(out, sign, cells, C_("role", "set %c"), sign);
    light(out, role, ALL_DIGITS);
    role->is_named = true;
    if (cells_count(cells) == 1) {
        /* Translators: "Set A is r1c1, with 1 and 2." The digits are its candidates. */
        tell(out, _("Set %c is %s, with %s."), sign, all_cells(cells).text,
             all_digits(digits).text);
    } else {
        tell(out, _("Set %c is %s in %s, with %s."), sign, all_cells(cells).text,
             unit_name(any_unit_holding(cells)).text, all_digits(digits).text);
    }
}

void describe_sets(Explanation *out, const CellSet *sets, int count) {
    if (count == 0) {
        return;
    }
    tell_shared_cells(out, sets, count);
    for (int i = 0; i < count; i++) {
        describe_set(out, sign_of(i), sets[i]);
    }
    tell(out, count == 1 ? _("It holds all its candidates but one.")
                         : _("Each holds all its candidates but one."));
    new_paragraph(out);
}

/* The unit in which two sets have all their places for a digit, so that only one can hold it. */
static Name linking_unit(const Explanation *out, CellSet one, CellSet other, int digit) {
    return unit_name(any_unit_holding(places_among(out, cells_or(one, other), digit)));
}

void tell_set_holds(Explanation *out, char sign, CellSet cells, int digit) {
    CellSet holders = places_among(out, cells, digit);
    if (cells_any(holders) && cells_any(targets_seeing(out, holders, digit))) {
        new_paragraph(out);
        tell(out, _("Set %c holds %d, in %s."), sign, digit, any_cell(holders).text);
        tell_who_loses(out, holders, digit);
    }
}

/* The digits that the hint removes from any of the cells. */
static DigitSet removed_from(const Explanation *out, CellSet cells) {
    DigitSet removed = 0;
    while (cells_any(cells)) {
        removed |= out->eliminate[cells_pop(&cells)];
    }
    return removed;
}

static void nudge_towards_sets(Explanation *out, const CellSet sets[2]) {
    int unit = any_unit_holding(sets[1]);
    int other_unit = any_unit_holding(sets[0]);
    if (cells_count(sets[0]) == 1) {
        nudge(out, cells_or(sets[0], UNIT_SETS[unit]),
              _("Look at %s, and in %s for a set of cells with one candidate more than it has "
                "cells."),
              all_cells(sets[0]).text, unit_name(unit).text);
    } else if (unit == other_unit) {
        nudge(
            out, UNIT_SETS[unit],
            _("Look in %s for two sets of cells, each with one candidate more than it has cells."),
            unit_name(unit).text);
    } else {
        nudge(
            out, cells_or(UNIT_SETS[other_unit], UNIT_SETS[unit]),
            _("Look in %s and in %s for a set of cells with one candidate more than it has cells."),
            unit_name(other_unit).text, unit_name(unit).text);
    }
}

/* If the first set lacks the digit, each set passes a link to the next, until the last holds it. */
static void tell_chain_for(Explanation *out, const LinkedSets *found, int digit) {
    const CellSet *sets = found->sets;
    int last = found->count - 1;
    new_paragraph(out);
    tell(out, _("If set A lacks %d, it holds %d."), digit, found->links[0]);
    notate_set(out, sets[0], digit, found->links[0]);
    for (int i = 1; i <= last; i++) {
        int lacked = found->links[i - 1];
        int held = i == last ? digit : found->links[i];
        tell(out, _("In %s, that takes %d from set %c, which then holds %d."),
             linking_unit(out, sets[i - 1], sets[i], lacked).text, lacked, sign_of(i), held);
        notate(out, " - ");
        notate_set(out, sets[i], lacked, held);
    }
    tell_one_holds(out, places_among(out, cells_or(sets[0], sets[last]), digit), digit);
}

/* A link joins a set to the next, or to the stem if there is one. */
static void light_links(Explanation *out, const LinkedSets *found) {
    bool has_stem = found->stem != NO_CELL;
    int count = has_stem ? found->count : found->count - 1;
    for (int i = 0; i < count; i++) {
        CellSet partner = has_stem ? cells_of(found->stem) : found->sets[i + 1];
        add_linking_role(out,
                         count == 1 ? C_("role", "linking digit") : C_("role", "linking digits"),
                         cells_or(found->sets[i], partner), digit_bit(found->links[i]));
    }
}

static void tell_chain_of_sets(Explanation *out, const LinkedSets *found) {
    describe_sets(out, found->sets, found->count);
    light_links(out, found);
    for (DigitSet removed = removed_from(out, markup_of(out)->empty); removed != 0;) {
        tell_chain_for(out, found, digits_pop(&removed));
        notate(out, "%s", removed != 0 ? "; " : "");
    }
}

/* Two sets that are linked by two digits. */
static void tell_two_links(Explanation *out, AlsPair found) {
    CellSet both = cells_or(found.sets[0], found.sets[1]);
    DigitSet rest = found.restricted;
    int one = digits_pop(&rest);
    int other = digits_pop(&rest);
    describe_sets(out, found.sets, 2);
    add_linking_role(out, C_("role", "linking digits"), both, found.restricted);
    for (DigitSet links = found.restricted; links != 0;) {
        int link = digits_pop(&links);
        tell(out, _("Their %1$ds all lie in %2$s, so only one set can hold %1$d."), link,
             linking_unit(out, found.sets[0], found.sets[1], link).text);
    }
    tell(out, _("So one set lacks %d, the other lacks %d, and each holds all its other digits."),
         one, other);
    for (int digit = 1; digit <= SIDE; digit++) {
        CellSet holders = places_among(out, both, digit);
        if (!digits_has(found.restricted, digit)) {
            tell_set_holds(out, 'A', found.sets[0], digit);
            tell_set_holds(out, 'B', found.sets[1], digit);
        } else if (cells_any(targets_seeing(out, holders, digit))) {
            new_paragraph(out);
            tell(out, _("One of the sets holds %d, in %s."), digit, any_cell(holders).text);
            tell_who_loses(out, holders, digit);
        }
    }
    notate_set(out, found.sets[0], one, other);
    notate(out, " - ");
    notate_set(out, found.sets[1], other, one);
    notate(out, " - (%d)%s loop", one, cells_notation(places_among(out, found.sets[0], one)).text);
}

static void narrate_als_pair(Explanation *out) {
    AlsPair found = step_of(out)->als;
    nudge_towards_sets(out, found.sets);

    if (is_single_bit(found.restricted)) {
        tell_chain_of_sets(out, &(LinkedSets){.count = 2,
                                              .sets = {found.sets[0], found.sets[1]},
                                              .links = {digits_first(found.restricted)},
                                              .stem = NO_CELL});
    } else {
        tell_two_links(out, found);
    }
}

static const char TWO_SETS_IN_GENERAL[] =
    N_("An almost locked set is some cells of a row, column or box with one candidate more than it "
       "has cells, so it holds all its digits but one. Take two such sets whose places for X, the "
       "linking digit, all lie in one row, column or box. One of them must lack X, and so holds "
       "all its other digits. If both have Z, one of them holds it, and a cell that would rule out "
       "every Z in both cannot be Z. Where one set is a single cell, players call this a wing, "
       "with a letter for each cell.");

const Narrator NARRATOR_WXYZ_WING = {
    .title = N_("WXYZ-Wing"),
    .general =
        N_("Set A is one cell with two candidates, X and Z. Set B is three cells of a row, "
           "column or box with four candidates between them, X and Z among those. If A is not "
           "Z, it is X. If that takes X from B, then B needs all its other digits, Z too. So A "
           "or B holds Z, and a cell that would rule out every Z in both cannot be Z."),
    .example = "247685..3638..7425195234..8.6.5..8418.4.6.5.75..4.8..24867213599..356.84.5.8492.6",
    .narrate = narrate_als_pair,
};

const Narrator NARRATOR_VWXYZ_WING = {
    .title = N_("VWXYZ-Wing"),
    .general = TWO_SETS_IN_GENERAL,
    .example = "4657..3.121.5437.6.73..1..46.49..8133...1..477.1.346..53.4..16.1.63.2.78..71...3.",
    .narrate = narrate_als_pair,
};

const Narrator NARRATOR_UVWXYZ_WING = {
    .title = N_("UVWXYZ-Wing"),
    .general = TWO_SETS_IN_GENERAL,
    .example = "628...971375691...194827563.....6.9.....8.....5.2...1.781952.3.569413287432768159",
    .narrate = narrate_als_pair,
};

const Narrator NARRATOR_TUVWXYZ_WING = {
    .title = N_("TUVWXYZ-Wing"),
    .general = TWO_SETS_IN_GENERAL,
    .example = "37568421924691573898132765485.14.9.7..4......6....2.4.468259371...438596539761482",
    .narrate = narrate_als_pair,
};

const Narrator NARRATOR_ALS_XZ = {
    .title = N_("ALS-XZ"),
    .general = TWO_SETS_IN_GENERAL,
    .example = ".27..1.8...82...41..68..327689.1...22.195.4.8....821.98.3.29....6...8293..23..81.",
    .example_removed = "915 326 758 464 568 772 774 678",
    .narrate = narrate_als_pair,
};

static void narrate_als_chain(Explanation *out) {
    const LinkedSets *found = &step_of(out)->linked;
    nudge(out, marked_cells(out->evidence),
          _("Start from %s, and look for a chain of sets that each have one candidate more than "
            "cells."),
          all_cells(found->sets[0]).text);
    tell_chain_of_sets(out, found);
}

/* Whichever digit the stem takes, one of the sets loses that, and so holds `digit`. */
static void tell_petals_for(Explanation *out, int digit) {
    const LinkedSets *found = &step_of(out)->linked;
    CellSet petals = {0};
    new_paragraph(out);
    tell(out, _("The stem, %s, is %s."), cell_name(found->stem).text,
         any_digit(out->candidates[found->stem]).text);
    for (int i = 0; i < found->count; i++) {
        int link = found->links[i];
        tell(out, _("If it is %d, then in %s it takes that from set %c, which then holds %d."),
             link, linking_unit(out, cells_of(found->stem), found->sets[i], link).text, sign_of(i),
             digit);
        notate(out, "%s(%d)%s - ", i == 0 ? "" : " || ", link, cell_name(found->stem).text);
        notate_set(out, found->sets[i], link, digit);
        petals = cells_or(petals, found->sets[i]);
    }
    tell_one_holds(out, places_among(out, petals, digit), digit);
}

static void narrate_death_blossom(Explanation *out) {
    const LinkedSets *found = &step_of(out)->linked;
    Name stem = cell_name(found->stem);
    CellSet stem_cell = cells_of(found->stem);
    nudge(out, marked_cells(out->evidence),
          _("Try each candidate of %s. Which set of cells does it leave with no digit to spare?"),
          stem.text);
    light(out, add_role(out, 'S', stem_cell, C_("role", "stem")), ALL_DIGITS);
    describe_sets(out, found->sets, found->count);
    light_links(out, found);
    for (DigitSet removed = removed_from(out, markup_of(out)->empty); removed != 0;) {
        tell_petals_for(out, digits_pop(&removed));
        notate(out, "%s", removed != 0 ? "; " : "");
    }
}

const Narrator NARRATOR_ALS_XY_WING = {
    .title = N_("ALS-XY-Wing"),
    .general =
        N_("An XY-Wing made of three almost locked sets, each of which holds all its digits "
           "but one. Sets A and B cannot both hold X, and sets B and C cannot both hold Y. If "
           "A lacks Z, it holds X. Then B lacks X and holds Y, so C lacks Y and holds Z. So A "
           "or C holds Z, and a cell that would rule out every Z in both cannot be Z."),
    .example = "912367458...2..3.7734.58..2...52..39..97.35..3...91..42..43...5547..2..3..3.7524.",
    .example_removed = "628 647 873",
    .narrate = narrate_als_chain,
};

const Narrator NARRATOR_ALS_CHAIN = {
    .title = N_("ALS chain"),
    .general =
        N_("An XY-Chain made of almost locked sets, each of which holds all its digits but "
           "one. Each set and the next have a linking digit that they cannot both hold. If the "
           "first set lacks Z, it holds its linking digit. The next then lacks that and holds "
           "its own, and so on, until the last holds Z. So the first set or the last holds Z, "
           "and a cell that would rule out every Z in both cannot be Z."),
    .example = ".2.1.........25..4.5..8..7.54...8.63..3..1.5...2...7..2.4...81..3.812...815964327",
    .example_removed = "711 721 822 133 639 939 969 772 579",
    .narrate = narrate_als_chain,
};

const Narrator NARRATOR_DEATH_BLOSSOM = {
    .title = N_("Death Blossom"),
    .general =
        N_("Each candidate of one cell, the stem, would take that digit away from an almost "
           "locked set, which players call a petal. Such a set holds all its digits but one, "
           "so it would then hold all the rest. If every petal has Z, one of them holds it, "
           "and a cell that would rule out every Z in them all cannot be Z."),
    .example = "471925368..6..49..9.........23....4.6..7318.2.1...2.3.........3..78.35..35.21..86",
    .example_removed = "821 128 528 833 634 238 139 739 463 271 872 473 973 177 278 985",
    .narrate = narrate_death_blossom,
};

/* The pattern can hold the `locked` digits only in the unit. Names those that other cells lose. */
static void tell_locked_in(Explanation *out, int unit, DigitSet locked) {
    DigitSet removed = removed_from(out, UNIT_SETS[unit]) & locked;
    if (removed != 0) {
        tell(out, _("They can hold %1$s only in %2$s, so the other cells of %2$s cannot."),
             all_digits(removed).text, unit_name(unit).text);
    }
}

static void narrate_sue_de_coq(Explanation *out) {
    const SueDeCoq *found = &step_of(out)->sue_de_coq;
    Name line = unit_name(found->line);
    Name box = unit_name(found->box);
    DigitSet in_line = markup_digits_in(markup_of(out), found->in_line);
    DigitSet in_box = markup_digits_in(markup_of(out), found->in_box);
    DigitSet in_crossing = markup_digits_in(markup_of(out), found->crossing);
    DigitSet all = in_crossing | in_line | in_box;
    nudge(out, cells_or(UNIT_SETS[found->line], UNIT_SETS[found->box]),
          _("Look where %s crosses %s. Which cells of each share the digits there?"), line.text,
          box.text);
    light(out, add_role(out, 'C', found->crossing, C_("role", "crossing")), ALL_DIGITS);
    light(out, add_role(out, 'L', found->in_line, C_("role", "line set")), ALL_DIGITS);
    light(out, add_role(out, 'B', found->in_box, C_("role", "box set")), ALL_DIGITS);
    tell(out, _("The crossing is %s, in both %s and %s, and can hold only %s."),
         all_cells(found->crossing).text, line.text, box.text, all_digits(in_crossing).text);
    tell(out, _("The line set is %s, in %s, and can hold only %s."), all_cells(found->in_line).text,
         line.text, all_digits(in_line).text);
    tell(out, _("The box set is %s, in %s, and can hold only %s."), all_cells(found->in_box).text,
         box.text, all_digits(in_box).text);
    new_paragraph(out);
    tell(out, _("No digit fits both sets, so none can appear twice in all these cells."));
    tell(out, _("There is one cell for each of %s, so they use them all up."),
         all_digits(all).text);
    tell_locked_in(out, found->line, digits_without(all, in_box));
    tell_locked_in(out, found->box, digits_without(all, in_line));
    notate(out, "SDC(%s)%s[(%s)%s, (%s)%s]", digits_name(in_crossing).text,
           cells_notation(found->crossing).text, digits_name(in_line).text,
           cells_notation(found->in_line).text, digits_name(in_box).text,
           cells_notation(found->in_box).text);
}

const Narrator NARRATOR_SUE_DE_COQ = {
    .title = N_("Sue de Coq"),
    .general =
        N_("Take two or three cells where a line crosses a box, some more cells of the line, "
           "and some more of the box. If the last two sets have no candidate in common, no "
           "digit can appear twice in the pattern. If it also has as many cells as digits, it "
           "holds each of them. A digit that it can hold only in the line leaves the rest of "
           "the line, and the same goes for the box."),
    .example = "8.9...5.1...15.9....1..9.43.9.5.173..3.....191879.3.5.41.7.......8.12.....2...1.6",
    .example_removed = "221 423 231 637 484",
    .narrate = narrate_sue_de_coq,
};
