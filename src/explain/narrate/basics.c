/* The basic techniques: singles, pointing, claiming and subsets. All but subsets are told from the
 * digits on the board where they can be, so that a player needs no notes to follow them. */
#include <assert.h>

#include "explain/narrator.h"

/* Singles */

/* Each copy of the digit on the board has three rays. This is the one that blocks most `cells`. */
static HintRay best_ray(const Grid *board, CellSet cells, int digit) {
    HintRay best = {0};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (UnitKind kind = 0; kind < KIND_COUNT && board->cells[cell] == digit; kind++) {
            CellSet blocked = cells_and(cells, UNIT_SETS[unit_of(cell, kind)]);
            if (cells_count(blocked) > cells_count(best.blocked)) {
                best = (HintRay){.from = cell, .unit = unit_of(cell, kind), .blocked = blocked};
            }
        }
    }
    return best;
}

static CellSet path_of(HintRay ray) {
    CellSet path = cells_without(UNIT_SETS[ray.unit], cells_of(ray.from));
    if (unit_kind(ray.unit) == KIND_BOX) {
        return path;
    }
    /* Along a line, cells lie in the order of their numbers. So the path starts at the first of
     * the ends, and goes on until it has them all. */
    CellSet ends = cells_or(ray.blocked, cells_of(ray.from));
    CellSet between = {0};
    for (int cell = 0; cell < CELL_COUNT && !cells_within(ends, between); cell++) {
        if (cells_any(between) || cells_has(ends, cell)) {
            cells_add(&between, cell);
        }
    }
    return cells_and(path, between);
}

/* Shows why the digit cannot go in those empty cells of `cells` that lack the candidate. Returns
 * false if one of them lost it to an earlier step, which the board alone does not show. */
static bool tell_blocking(Explanation *out, CellSet cells, int digit) {
    const Markup *markup = markup_of(out);
    CellSet left = cells_without(cells_and(cells, markup->empty), markup->places[digit]);
    int first_ray = out->ray_count;
    HintRay ray = best_ray(&markup->board, left, digit);
    while (cells_any(ray.blocked)) {
        assert(out->ray_count < HINT_MAX_RAYS);
        ray.path = path_of(ray);
        out->rays[out->ray_count++] = ray;
        left = cells_without(left, ray.blocked);
        ray = best_ray(&markup->board, left, digit);
    }
    CellSet unmarked = cells_and(left, out->hint->box_marks_rule_out[digit]);
    left = cells_without(left, unmarked);
    if (cells_any(unmarked)) {
        tell(out, _("Your box marks keep the %d out of %s."), digit, all_cells(unmarked).text);
    }
    if (cells_any(left)) {
        tell(out, _("The %d is no longer a candidate in %s."), digit, all_cells(left).text);
    }

    for (int i = first_ray; i < out->ray_count; i++) {
        ray = out->rays[i];
        add_role(out, '*', cells_of(ray.from), C_("role", "placed %d"), digit);
        HintRole *blocked = add_role(out, '/', ray.blocked, C_("role", "blocked"));
        blocked->shaded = cells_or(blocked->shaded, ray.path);
        /* Translators: "The 5 in r1c1 blocks row 1." */
        tell(out, _("The %d in %s blocks %s."), digit, cell_name(ray.from).text,
             unit_name(ray.unit).text);
    }
    return !cells_any(left);
}

static void narrate_full_house(Explanation *out) {
    Candidate placed = step_of(out)->placed;
    int unit = step_of(out)->placed_unit;
    nudge(out, UNIT_SETS[unit], _("Look at %s. Which digit is missing?"), unit_name(unit).text);
    tell(out, _("It is the last empty cell in %s, and only %d is missing there."),
         unit_name(unit).text, placed.digit);
    notate_in_unit(out, placed.digit, unit);
    out->needs_candidates = false;
}

static void narrate_hidden_single(Explanation *out) {
    Candidate placed = step_of(out)->placed;
    int unit = step_of(out)->placed_unit;
    if (cells_count(cells_and(markup_of(out)->empty, UNIT_SETS[unit])) == 1) {
        narrate_full_house(out);
        return;
    }
    nudge(out, UNIT_SETS[unit], _("Look at %s. Where can %d go?"), unit_name(unit).text,
          placed.digit);
    tell(out, _("It is the only place for %d in %s."), placed.digit, unit_name(unit).text);
    out->needs_candidates = !tell_blocking(out, UNIT_SETS[unit], placed.digit);
    notate_in_unit(out, placed.digit, unit);
}

static void narrate_naked_single(Explanation *out) {
    static const char *const holds[KIND_COUNT] = {
        N_("Its row holds %s."), N_("Its column holds %s."), N_("Its box holds %s.")};
    Candidate placed = step_of(out)->placed;
    Name name = cell_name(placed.cell);
    /* Each other digit is held by a peer, ruled out by box marks, or lost to an earlier step. */
    DigitSet held[KIND_COUNT] = {0};
    DigitSet unmarked = 0;
    DigitSet lost = 0;
    for (int digit = 1; digit <= SIDE; digit++) {
        int peer = grid_clash(&markup_of(out)->board, placed.cell, digit);
        if (peer != NO_CELL) {
            int unit = shared_unit(placed.cell, peer);
            held[unit_kind(unit)] |= digit_bit(digit);
            HintRole *role = add_role(out, '*', cells_of(peer), C_("role", "placed digits"));
            role->shaded = cells_or(role->shaded, UNIT_SETS[unit]);
        } else if (cells_has(out->hint->box_marks_rule_out[digit], placed.cell)) {
            unmarked |= digit_bit(digit);
        } else if (digit != placed.digit) {
            lost |= digit_bit(digit);
        }
    }
    nudge(out, cells_of(placed.cell), _("Look at %s. Which digit can it hold?"), name.text);
    tell(out, _("No other digit fits there."));
    if (unmarked != 0) {
        tell(out, _("Your box marks rule out %s."), all_digits(unmarked).text);
    }
    if (lost != 0) {
        tell(out, _("Its candidates no longer include %s."), any_digit(lost).text);
    }

    for (UnitKind kind = 0; kind < KIND_COUNT; kind++) {
        if (held[kind] != 0) {
            tell(out, _(holds[kind]), all_digits(held[kind]).text);
        }
    }
    out->needs_candidates = lost != 0;
    notate(out, "(%d)%s", placed.digit, name.text);
}

const Narrator NARRATOR_FULL_HOUSE = {
    .title = N_("Full house"),
    .general =
        N_("Every row, column and box holds each digit once. When one has a single empty cell, "
           "the missing digit goes there."),
    .example = "5...2....1.4..59.2.2...6..593....52..425..1...512...974..7..2813184526792...1..53",
    .narrate = narrate_full_house,
};

const Narrator NARRATOR_HIDDEN_SINGLE = {
    .title = N_("Hidden single"),
    .general =
        N_("Pick a digit, and a box, row or column that lacks it. Each copy of that digit on "
           "the board blocks its own row, column and box. If only one empty cell is not "
           "blocked, the digit goes there."),
    .example = ".3...9..7....3...1174...39845..8627329...3845783452.1.329...7845...9..3....3.....",
    .narrate = narrate_hidden_single,
};

const Narrator NARRATOR_NAKED_SINGLE = {
    .title = N_("Naked single"),
    .general =
        N_("Pick a cell and cross out every digit that its row, column or box already holds. "
           "If one digit is left, it goes there."),
    .example = "61.48....5....78417..15.2631..5...824.5.2.31929...1...921..8...85.9..1.63...15..8",
    .narrate = narrate_naked_single,
};

/* Pointing and claiming */

/* For a pattern that goes on to the hidden single that it uncovers in the unit. */
static void tell_place_left(Explanation *out, int unit) {
    Candidate placed = step_of(out)->placed;
    tell(out, _("That leaves %s as the only place for %d in %s."), cell_name(placed.cell).text,
         placed.digit, unit_name(unit).text);
    notate(out, ", ");
    notate_in_unit(out, placed.digit, unit);
}

static void narrate_intersection(Explanation *out) {
    const Markup *markup = markup_of(out);
    Intersection found = step_of(out)->intersection;
    Candidate placed = step_of(out)->placed;
    Name base = unit_name(found.base);
    Name cover = unit_name(found.cover);
    CellSet places = markup_places_in(markup, found.digit, found.base);
    CellSet rest = cells_without(UNIT_SETS[found.cover], UNIT_SETS[found.base]);

    HintRole *role = add_role(out, 'P', places, C_("role", "places"));
    light(out, role, digit_bit(found.digit));
    role->shaded = UNIT_SETS[found.base];
    role = add_role(out, 'R', cells_and(rest, markup->empty), C_("role", "rest of %s"), cover.text);
    role->shaded = rest;

    tell(out, _("In %s, the %d can go only in %s."), base.text, found.digit, any_cell(places).text);
    /* A step that places a digit is shown from the board, for players with no notes. */
    bool on_the_board = false;
    if (placed.digit != 0) {
        on_the_board = tell_blocking(out, UNIT_SETS[found.base], found.digit);
        new_paragraph(out);
    }
    tell(out, _("Those places all lie in %1$s, so the rest of %1$s cannot hold %2$d."), cover.text,
         found.digit);
    notate(out, "(%d)%s\\%s", found.digit, units_notation(1U << found.base).text,
           units_notation(1U << found.cover).text);
    if (placed.digit == 0) {
        nudge(out, UNIT_SETS[found.base],
              _("Look at where %d can go in %s. What do those cells share?"), found.digit,
              base.text);
        return;
    }
    int unit = step_of(out)->placed_unit;
    nudge(out, cells_or(UNIT_SETS[found.base], UNIT_SETS[unit]),
          _("Look at where %d can go in %s, and then in %s."), found.digit, base.text,
          unit_name(unit).text);
    new_paragraph(out);
    tell_place_left(out, unit);
    on_the_board &= tell_blocking(out, cells_without(UNIT_SETS[unit], rest), found.digit);
    out->needs_candidates = !on_the_board;
}

const Narrator NARRATOR_POINTING = {
    .title = N_("Pointing"),
    .general = N_("When a digit's places in a box all lie in one row or column, that line gets the "
                  "digit inside the box. So the rest of the line cannot hold it."),
    .example = "4759163828634529..291873546.263847.5.4712586.5.869742...92386.46.27491.8.845612..",
    .narrate = narrate_intersection,
};

const Narrator NARRATOR_CLAIMING = {
    .title = N_("Claiming"),
    .general = N_("When a digit's places in a row or column all lie in one box, that box gets the "
                  "digit on that line. So the rest of the box cannot hold it."),
    .example = ".7..5384..834.657.542.7.631354..7296791..438526839541782..41753415732968.375..124",
    .narrate = narrate_intersection,
};

/* Subsets */

static void show_subset(Explanation *out, Subset subset) {
    HintRole *role = add_role(out, 'S', subset.cells, C_("role", "set"));
    light(out, role, subset.digits);
    role->shaded = UNIT_SETS[subset.unit];
    notate(out, "(%s)%s", digits_name(subset.digits).text, cells_notation(subset.cells).text);
}

static void narrate_naked_subset(Explanation *out) {
    static const char *const nudges[] = {
        [2] = N_("Look in %s for two cells that have the same two candidates."),
        [3] = N_("Look in %s for three cells that have only three candidates between them."),
        [4] = N_("Look in %s for four cells that have only four candidates between them.")};
    Subset subset = step_of(out)->subset;
    Name unit = unit_name(subset.unit);
    nudge(out, UNIT_SETS[subset.unit], _(nudges[digits_count(subset.digits)]), unit.text);
    show_subset(out, subset);
    tell(out, _("In %s, the set of %s can hold only %s."), unit.text, all_cells(subset.cells).text,
         all_digits(subset.digits).text);
    tell(out, _("It has as many cells as digits, so it leaves none of them for the rest of %s."),
         unit.text);
}

static void narrate_hidden_subset(Explanation *out) {
    Subset subset = step_of(out)->subset;
    Name unit = unit_name(subset.unit);
    Phrase digits = all_digits(subset.digits);
    nudge(out, UNIT_SETS[subset.unit], _("Look at where %s can go in %s."), digits.text, unit.text);
    show_subset(out, subset);
    tell(out, _("In %s, the digits %s can go only in the set of %s."), unit.text, digits.text,
         all_cells(subset.cells).text);
    tell(out, _("They fill it, and leave no room for any other digit."));
    if (step_of(out)->placed.digit != 0) {
        tell_place_left(out, subset.unit);
    }
}

const Narrator NARRATOR_NAKED_PAIR = {
    .title = N_("Naked pair"),
    .general = N_("When two cells of a row, column or box can hold only the same two digits, one "
                  "takes each. No other cell there can hold either."),
    .example = "45261987331...7..48..34...12834965177615389429457213865..1..4696.49..1281...64735",
    .narrate = narrate_naked_subset,
};

const Narrator NARRATOR_NAKED_TRIPLE = {
    .title = N_("Naked triple"),
    .general =
        N_("When three cells of a row, column or box have only three candidates between them, "
           "they use all three up. No other cell there can hold any of them. A cell need not "
           "have all three."),
    .example = ".3.9.1..8...8.3.1.1892453679284361755671284933147596822.36978.1.9.3.4.26...5.2.3.",
    .narrate = narrate_naked_subset,
};

const Narrator NARRATOR_NAKED_QUAD = {
    .title = N_("Naked quad"),
    .general = N_(
        "When four cells of a row, column or box have only four candidates between them, they use "
        "all four up. No other cell there can hold any of them. A cell need not have all four."),
    .example = "19.....68.5.......6.3..7..9719.8..35...5.9...56..1..924..6..9.7.7.....1.92......3",
    .narrate = narrate_naked_subset,
};

const Narrator NARRATOR_HIDDEN_PAIR = {
    .title = N_("Hidden pair"),
    .general = N_("When two digits can go only in the same two cells of a row, column or box, they "
                  "fill those cells. No other digit can go in them."),
    .example = ".8..71...7.1..8....9...2718132647895479185623865293471658724139917536284...819567",
    .narrate = narrate_hidden_subset,
};

const Narrator NARRATOR_HIDDEN_TRIPLE = {
    .title = N_("Hidden triple"),
    .general = N_("When three digits can go only in the same three cells of a row, column or box, "
                  "they fill those cells. No other digit can go in them."),
    .example = "18..4.3.5739..682454...81.74258..976618...532973..24183.4...7898.19..243297.8.651",
    .narrate = narrate_hidden_subset,
};

const Narrator NARRATOR_HIDDEN_QUAD = {
    .title = N_("Hidden quad"),
    .general =
        N_("When four digits can go only in the same four cells of a row, column or box, they "
           "fill those cells. No other digit can go in them."),
    .example = "534..26.76...7..5.89765423175342186924978651318693574246.2..3.5.75.6..2....54...6",
    .narrate = narrate_hidden_subset,
};
