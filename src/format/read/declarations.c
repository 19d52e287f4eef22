#include "declarations.h"

#include "core/grid.h"
#include "search/solve.h"

/* Variants. Words are compared by their letters alone, so "antiknight" covers "anti-knight". */

/* These mean a variant wherever they stand. */
#define VARIANT_WORDS                                                                              \
    "killer cage cages killercage killercages littlekiller littlekillersum jigsaw squiggly "       \
    "nonomino thermo thermos thermometer thermometers windoku hypersudoku xsudoku sudokux "        \
    "antiknight antiking antiqueen antidiagonal nonconsecutive disjointgroups kropki sandwich "    \
    "sandwiches sandwichsum renban renbans whisper whispers germanwhispers palindromes "           \
    "betweenline betweenlines extraregion extraregions samurai futoshiki greaterthan oddeven "     \
    "evenodd skyscrapers argyle diagonal diagonals"

/* These are also everyday words, or names of techniques. In prose they count only before "Sudoku",
 * and as keys only with a list or a switch. */
#define AMBIGUOUS_WORDS                                                                            \
    "arrow arrows hyper irregular consecutive miracle knight king palindrome skyscraper xv "       \
    "asterisk girandola disjoint inequality"

#define RULE_KEYS VARIANT_WORDS " diagonalpositive diagonalnegative maindiagonal givenconstraints"
#define RULE_LIST_KEYS                                                                             \
    AMBIGUOUS_WORDS " odd even ratio difference clone quadruple minimum maximum inequalities "     \
                    "regionsum entropic modular zipper lockout fogofwar whitedot blackdot"
#define RULE_FILLERS                                                                               \
    "s is has use enable enabled given extra main sum little slow positive "                       \
    "negative line dot cell clue constraint rule list move pair sudoku mode"
#define REGION_KEYS "regions region regionmap areas zones shapes groups boxmap"
#define TYPE_KEYS "type variant variation kind mode rule ruleset constraint"
#define TYPE_FILLERS "s game puzzle sudoku board grid extra name"

/* Parts of keys: those of the plain game, of a game in progress, and of a solver's steps. */
#define HARMLESS_PARTS                                                                             \
    "row col box block unit house peer size classic standard normal basic unique alias "           \
    "given clue fixed lock initial original empty blank hole mask hist undo redo entr user note "  \
    "mark select highlight cursor focus conflict error mistake wrong time score show allow "       \
    "mov step hint techn pattern eviden candid possib elimin place solution target remov fill "    \
    "valid reveal chang guess"
#define SYMMETRY_WORDS "symmetry symmetric symmetrical"

enum { SHORTEST_VARIANT_WORD = 4, MOST_WORDS_IN_A_TYPE = 4 };

static const char *const CHINESE_NAMES[] = {"杀手", "殺手",   "对角线", "對角線", "锯齿",
                                            "鋸齒", "温度计", "不规则", "无马",   "窗口数独"};

FieldKind field_kind(Span key) {
    if (span_is_compound(key, TYPE_KEYS, TYPE_FILLERS)) {
        return FIELD_TYPE;
    }
    if (span_is_key(key, REGION_KEYS)) {
        return FIELD_REGIONS;
    }
    if (span_is_compound(key, RULE_KEYS, RULE_FILLERS)) {
        return FIELD_RULE;
    }
    return span_is_compound(key, RULE_LIST_KEYS, RULE_FILLERS) ? FIELD_RULE_LIST : FIELD_OTHER;
}

/* Whether one of `parts` stands anywhere in the key, in any case. */
static bool has_part(Span key, const char *parts) {
    for (Span rest = span_of(parts), part; span_next_token(&rest, " ", &part);) {
        for (const char *at = key.start; key.end - at >= span_length(part); at++) {
            if (strncasecmp(at, part.start, (size_t)span_length(part)) == 0) {
                return true;
            }
        }
    }
    return false;
}

bool key_suggests_rule(Span key) {
    return strncasecmp(key.start, "anti", strlen("anti")) == 0 || has_part(key, "constraint rule");
}

bool key_is_harmless(Span key) {
    return span_is_word(key, "cells sudoku") || has_part(key, HARMLESS_PARTS);
}

bool value_sets_nothing(Span value) {
    value = span_trim(value, WHITE_SPACE QUOTES OPENERS CLOSERS ",;");
    return span_is_empty(value) || span_is_word(value, "false no off none null nil undefined 0 ~");
}

/* Takes the next run of letters. */
static bool next_word(Span *rest, Span *word) {
    const char *at = rest->start;
    while (at < rest->end && (unsigned char)*at < 'A') { /* quickly past a puzzle's cells */
        at++;
    }
    const char *start = at;
    while (at < rest->end && !is_letter(take_narrow(&at))) {
        start = at;
    }
    const char *end = at;
    while (at < rest->end && is_letter(take_narrow(&at))) {
        end = at;
    }
    *word = (Span){start, end};
    rest->start = end;
    return start < end;
}

/* "KillerSudoku" is "Killer". */
static Span without_sudoku(Span word) {
    int length = (int)strlen("sudoku");
    bool has_ending = span_length(word) > length + 1 &&
                      span_is_word((Span){word.end - length, word.end}, "sudoku");
    return (Span){word.start, word.end - (has_ending ? length : 0)};
}

static Span chinese_name_in(Span text) {
    text.start += span_ascii_length(text);
    for (int i = 0; !span_is_empty(text) && i < COUNT_OF(CHINESE_NAMES); i++) {
        if (span_contains(text, CHINESE_NAMES[i])) {
            return span_of(CHINESE_NAMES[i]);
        }
    }
    return (Span){0};
}

/* Two words that name a variant only together: "Sudoku X", "anti knight", "arrow sudoku". */
static bool pair_names_variant(Span first, Span second) {
    Span between = {first.end, second.start};
    if (span_is_empty(first) || span_length(between) > 3 || !span_is_all(between, " -_'")) {
        return false;
    }
    if (span_is_word(second, "sudoku") && span_is_word(first, AMBIGUOUS_WORDS)) {
        return true;
    }
    if (span_is_word(first, "knight king") && span_is_word(second, "s move moves")) {
        return true;
    }
    /* The X in "Sudoku X-Wing" and "Sudoku x9" starts something else. */
    bool goes_on = is_one_of(*second.end, DIGITS "-") && span_is_word(second, "x");
    Span pair = {first.start, second.end};
    return !goes_on && span_length(pair) > SHORTEST_VARIANT_WORD + 2 &&
           span_is_key(pair, VARIANT_WORDS);
}

Span variant_in_prose(Span text) {
    Span found = chinese_name_in(text);
    Span previous = {0};
    for (Span rest = text, word; next_word(&rest, &word); previous = word) {
        if (span_length(word) >= (int)strlen("symmetry") && span_is_word(word, SYMMETRY_WORDS)) {
            /* "Diagonal symmetry" and "symmetry: diagonal" describe the givens. */
            bool was_its_axis = !span_is_empty(found) && span_is_word(found, "diagonal diagonals");
            found = was_its_axis ? (Span){0} : found;
            next_word(&rest, &word);
        } else if (!span_is_empty(found)) {
            continue;
        } else if (pair_names_variant(previous, word)) {
            found = (Span){previous.start, word.end};
        } else if (span_length(word) >= SHORTEST_VARIANT_WORD &&
                   span_is_word(without_sudoku(word), VARIANT_WORDS)) {
            found = word;
        }
    }
    return found;
}

Span variant_in_type(Span value) {
    value = span_trim(value, WHITE_SPACE QUOTES OPENERS CLOSERS ",;");
    if (span_count_tokens(value) > MOST_WORDS_IN_A_TYPE) {
        return (Span){0}; /* that is prose */
    }
    if (span_is_word(value, "x") || span_is_key(without_sudoku(value), AMBIGUOUS_WORDS)) {
        return value;
    }
    return variant_in_prose(value);
}

/* `regions` has the region of each cell. */
static Regions regions_of_map(const int *regions) {
    Regions found = USUAL_REGIONS;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int size = 0;
        for (int other = 0; other < CELL_COUNT; other++) {
            size += regions[other] == regions[cell];
        }
        if (size != SIDE) {
            return NO_REGIONS;
        }
        if (regions[cell] != regions[UNIT_CELLS[FIRST_BOX + cell_box(cell)][0]]) {
            found = OTHER_REGIONS;
        }
    }
    return found;
}

Regions regions_of_numbers(const int *numbers, int count) {
    if (count != CELL_COUNT && count != 2 * CELL_COUNT) {
        return NO_REGIONS;
    }
    if (count == CELL_COUNT && regions_of_map(numbers) != NO_REGIONS) {
        return regions_of_map(numbers);
    }
    int origin = numbers[0];
    for (int i = 0; i < count; i++) {
        origin = smaller(numbers[i], origin);
    }
    int regions[CELL_COUNT] = {0};
    for (int i = 0; i < CELL_COUNT; i++) {
        int cell = count == CELL_COUNT
                       ? numbers[i] - origin
                       : cell_at(numbers[2 * i] - origin, numbers[2 * i + 1] - origin);
        if (cell >= CELL_COUNT || regions[cell] != 0) {
            return NO_REGIONS;
        }
        regions[cell] = 1 + i / SIDE;
    }
    return regions_of_map(regions);
}

Regions regions_of_text(Span text) {
    int numbers[2 * CELL_COUNT];
    int count = 0;
    for (const char *at = text.start; at < text.end; at++) {
        if (!is_digit(*at) && !is_letter(*at)) {
            continue;
        }
        if (count == COUNT_OF(numbers)) {
            return NO_REGIONS;
        }
        numbers[count++] = (unsigned char)*at;
    }

    return regions_of_numbers(numbers, count);
}

Record refusal_of_variant(long line, Span word) {
    if (span_is_key(word, "killer cage cages killercage killercages")) {
        return refusal(line, _("this is a variant: a killer puzzle, with cages; only a plain 9x9 "
                               "can be read"));
    }
    return refusal(line, _("this is a variant of Sudoku (%.*s); only a plain 9x9 can be read"),
                   span_length(word), word.start);
}

/* Orders. */

#define ORDER_FILLERS "s by major wise order list listed in of x"
#define ORDER_SWITCHES "columnmajor colmajor columnwise bycolumn bycolumns bycol boxmajor bybox"

CellOrder order_named(Span word) {
    if (span_is_compound(word, "column col", ORDER_FILLERS)) {
        return BY_COLUMNS;
    }
    bool is_boxes = span_is_compound(word, "box boxes block nonet subgrid", ORDER_FILLERS);
    return is_boxes ? BY_BOXES : BY_ROWS;
}

CellOrder order_suggested(Span word) {
    bool is_unclear =
        span_is_compound(word, "square subsquare region sector quadrant", ORDER_FILLERS);
    return is_unclear ? BY_ROWS_OR_BOXES : order_named(word);
}

static bool key_names_order(Span key) {
    return span_is_compound(key,
                            "type kind order ordering layout orientation orient major format "
                            "storage by grouping axis representation structure arrangement",
                            "group grouped listed cell board grid data list");
}

bool key_may_declare_order(Span key) {
    return key_names_order(key) || span_is_key(key, ORDER_SWITCHES " transposed rowmajor");
}

CellOrder order_declared(Span key, Span value) {
    if (span_is_word(value, "true")) {
        if (span_is_key(key, "transposed")) {
            return BY_COLUMNS;
        }
        return span_is_key(key, ORDER_SWITCHES) ? order_named(key) : BY_ROWS;
    }
    if (!key_names_order(key)) {
        return span_is_key(key, "rowmajor") && span_is_word(value, "false") ? BY_COLUMNS : BY_ROWS;
    }
    /* As keys these may mean other things, but not as the answer to how the cells are listed. */
    bool is_boxes = span_is_key(value, "squares subsquares regions");
    return is_boxes ? BY_BOXES : order_named(value);
}

Record refusal_of_order(long line, Span key, Span value) {
    Span order = span_is_word(value, "true false") ? key : value;
    return refusal(
        line,
        _("the cells are listed by %.*s, which is understood only in well-formed JSON or XML"),
        span_length(order), order.start);
}

static bool has_one_solution(const Position *position) {
    return solve_verdict(&position->givens, NULL) == VERDICT_UNIQUE;
}

void position_reorder(Position *position, CellOrder order) {
    if (order == BY_ROWS || (order == BY_ROWS_OR_BOXES && has_one_solution(position))) {
        return;
    }
    const Position read = *position;
    int first_unit = order == BY_COLUMNS ? FIRST_COLUMN : FIRST_BOX;
    for (int from = 0; from < CELL_COUNT; from++) {
        int cell = UNIT_CELLS[first_unit + from / SIDE][from % SIDE];
        position_set_cell(position, cell, read.board.cells[from], read.givens.cells[from] != 0,
                          read.notes[from]);
        position->box_marks[cell] = read.box_marks[from];
    }
    /* Some people call even the cells "boxes". Their digits then fit only when read as rows. */
    bool were_cells = order == BY_BOXES && cells_any(grid_conflicts(&position->givens)) &&
                      !cells_any(grid_conflicts(&read.givens));
    if (were_cells || (order == BY_ROWS_OR_BOXES && !has_one_solution(position))) {
        *position = read;
    }
}
