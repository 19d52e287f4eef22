#include "hint/reading.h"

#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "search/solve.h"

enum { MOST_SENTENCES = 64 };

/* The texts of nodes are read with the first table, and all other texts with the rest. */
static const Sentence *const TABLES[] = {NODE_SENTENCES,   PATTERN_SENTENCES, BASIC_SENTENCES,
                                         CHAIN_SENTENCES,  SET_SENTENCES,     COLOUR_SENTENCES,
                                         GENERAL_SENTENCES};
static bool was_read[COUNT_OF(TABLES)][MOST_SENTENCES];

CellSet role_cells(const Reading *r, char sign) {
    for (int i = 0; i < r->told->role_count; i++) {
        if (r->told->roles[i].sign == sign) {
            return r->told->roles[i].cells;
        }
    }
    return (CellSet){0};
}

static bool solution_has_any(const Reading *r, CellSet cells, DigitSet digits) {
    bool found = false;
    while (cells_any(cells)) {
        found = digits_has(digits, r->solution.cells[cells_pop(&cells)]) || found;
    }
    return found;
}

bool prove_wrong(Reading *r, CellSet cells, DigitSet digits) {
    markup_collect(r->refuted, &r->markup, cells, digits);
    return !solution_has_any(r, cells, digits);
}

bool prove_right(Reading *r, int cell, int digit) {
    r->placed = candidate_at(cell, digit);
    return r->solution.cells[cell] == digit;
}

bool prove_either(Reading *r, CellSet cells, DigitSet digits) {
    memset(r->either, 0, sizeof r->either);
    markup_collect(r->either, &r->markup, cells, digits);
    return solution_has_any(r, cells, digits);
}

bool either_is_within(const Reading *r, CellSet cells, DigitSet digits) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (digits_without(r->either[cell], cells_has(cells, cell) ? digits : 0) != 0) {
            return false;
        }
    }
    return cells_any(marked_cells(r->either)) && solution_has_any(r, cells, digits);
}

bool claims_nothing_new(Reading *r) {
    (void)r;
    return true;
}

/* Returns where the sentence ends, or NULL. */
static const char *read_sentence(Reading *r, const char *text, int first_table, int end_table) {
    for (int table = first_table; table < end_table; table++) {
        for (int i = 0; TABLES[table][i].template != NULL; i++) {
            const char *end = template_match(TABLES[table][i].template, text, &r->slots);
            if (end != NULL) {
                was_read[table][i] = true;
                return TABLES[table][i].check(r) ? end : NULL;
            }
        }
    }
    return NULL;
}

static const char *read_text(Reading *r, const char *text, int first_table, int end_table) {
    do {
        const char *end = read_sentence(r, text, first_table, end_table);
        if (end == NULL) {
            return text;
        }
        text = end;
    } while (*text++ != '\0');
    return NULL;
}

static void start_reading(Reading *r, const Explanation *told, const Position *position) {
    memset(r, 0, sizeof *r);
    r->told = told;
    r->position = position;
    const Grid *board = &position->board;
    markup_init(&r->markup, board, told->candidates, solve_verdict(board, NULL) == VERDICT_UNIQUE);
    if (cells_any(marked_cells(told->candidates))) {
        assert_memory_equal(r->markup.candidates, told->candidates, sizeof told->candidates);
        assert_true(solve_within(board, told->candidates, &r->solution));
    }
}

static const char *read_hint(Reading *r) {
    const Explanation *told = r->told;
    if (told->hint->kind == HINT_SEARCH) {
        return read_cases(r);
    }
    const char *fault = NULL;
    for (r->node = 0; r->node < told->node_count && fault == NULL; r->node++) {
        fault = read_text(r, buffer_text(&told->nodes[r->node].text), 0, 1);
    }
    /* The point is shown first. It is read last if the reason has to prove it. */
    bool point_is_premise = told->hint->technique == TECHNIQUE_COUNT;
    const Buffer *parts[] = {point_is_premise ? &told->point : &told->why,
                             point_is_premise ? &told->why : &told->point};
    for (int i = 0; i < COUNT_OF(parts) && fault == NULL; i++) {
        fault = parts[i]->size > 0 ? read_text(r, parts[i]->bytes, 1, COUNT_OF(TABLES)) : NULL;
    }
    bool has_gap =
        r->unexplained_digits != 0 || (is_shown_by_blocking(r) && cells_any(r->unexplained));
    return fault == NULL && has_gap ? "(what it leaves unexplained)" : fault;
}

const char *first_false_sentence(const Explanation *told, const Position *position) {
    Reading reading;
    start_reading(&reading, told, position);
    return read_hint(&reading);
}

/* The nudge is a whole sentence, and every cell and unit that it names is in the area shown. */
static bool nudge_is_shown(const Explanation *told) {
    Slots slots;
    memset(&slots, 0, sizeof slots);
    for (const char *text = buffer_text(&told->where); *text != '\0'; text++) {
        if (strchr("rcb", *text) == NULL) {
            continue;
        }
        /* As much of the text as "r1c2" or "column 3" would take. */
        SCOPED Buffer name = {0};
        int length = *text == 'r' && isdigit(text[1]) ? 4 : (int)strcspn(text, " ") + 2;
        buffer_print(&name, "%.*s", length, text);
        if ((template_match("{a}", name.bytes, &slots) != NULL &&
             !cells_within(slots.by_letter[0].cells, told->area)) ||
            (template_match("{u}", name.bytes, &slots) != NULL &&
             !cells_within(units_to_cells(slots.by_letter['u' - 'a'].units), told->area))) {
            return false;
        }
    }
    return buffer_text(&told->where)[0] != '\0' &&
           strchr(".?", buffer_text(&told->where)[strlen(buffer_text(&told->where)) - 1]) != NULL;
}

/* With colour, only the signs of named roles are drawn, so the text may speak of no others. */
static bool sign_is_spoken_if_named(const Explanation *told, const HintRole *role) {
    const char bracketed[] = {'(', role->sign, ')', '\0'};
    const char *why = buffer_text(&told->why);
    bool spoken = strstr(why, bracketed) != NULL;
    /* The label's first letter may be a capital in the text. */
    return role->is_named ? spoken || strstr(why, role->label.bytes + 1) != NULL
                          : !spoken || !cells_any(role->cells);
}

static bool roles_are_sound(const Explanation *told) {
    bool sound = true;
    for (int i = 0; i < told->role_count; i++) {
        const HintRole *role = &told->roles[i];
        sound = sound && isgraph(role->sign) && strchr("0123456789x+?", role->sign) == NULL &&
                role->colour < HINT_COLOUR_COUNT && sign_is_spoken_if_named(told, role) &&
                cells_any(cells_or(cells_or(role->cells, role->shaded), marked_cells(role->lit)));
        for (int earlier = 0; earlier < i; earlier++) {
            sound = sound && told->roles[earlier].colour != role->colour &&
                    told->roles[earlier].sign != role->sign;
        }
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            sound = sound && digits_without(role->lit[cell], told->candidates[cell]) == 0;
        }
    }
    return sound;
}

static bool rays_are_sound(const Reading *r) {
    bool sound = r->rays_told == r->told->ray_count;
    for (int i = 0; i < r->told->ray_count; i++) {
        const HintRay *ray = &r->told->rays[i];
        sound = sound && r->markup.board.cells[ray->from] == r->told->target.digit &&
                cells_any(ray->blocked) &&
                cells_within(ray->blocked, cells_and(ray->path, r->markup.empty)) &&
                cells_within(ray->path, cells_and(UNIT_SETS[ray->unit], PEER_SETS[ray->from]));
    }
    return sound;
}

/* Two nodes have the same sign just if they have the same cells, until the letters run out. */
static bool signs_are_sound(const Explanation *told) {
    bool sound = told->node_count == 0 || told->nodes[0].sign == 'a';
    for (int i = 0; i < told->node_count; i++) {
        const HintNode *node = &told->nodes[i];
        for (int j = 0; j < i && node->sign != '#'; j++) {
            sound = sound && (told->nodes[j].sign == node->sign) ==
                                 cells_equal(told->nodes[j].group, node->group);
        }
    }
    return sound;
}

/* Whether the point says all that the hint does. */
static bool conclusion_is_told(const Explanation *told) {
    Slots slots;
    memset(&slots, 0, sizeof slots);
    const char *text = buffer_text(&told->point);
    if (told->target.digit != 0) {
        const char *because = strstr(text, "because ");
        text = because != NULL ? because + strlen("because ") : text;
        text = template_match("{a} is {x}.", text, &slots);
        if (text == NULL || !cells_has(slots.by_letter[0].cells, told->target.cell) ||
            slots.by_letter['x' - 'a'].digits != digit_bit(told->target.digit)) {
            return false;
        }
    }
    DigitSet said[CELL_COUNT] = {0};
    while ((text = template_match("Remove {x&} from {a&}.", text + (*text == ' '), &slots)) !=
           NULL) {
        for (CellSet cells = slots.by_letter[0].cells; cells_any(cells);) {
            said[cells_pop(&cells)] |= slots.by_letter['x' - 'a'].digits;
        }
    }
    return memcmp(said, told->eliminate, sizeof said) == 0;
}

/* A step that is told from the board needs candidates in view just if it cites one that is lost. */
static bool shows_candidates_if_needed(const Reading *r) {
    bool cites_a_loss = strstr(buffer_text(&r->told->why), "no longer") != NULL;
    return !is_shown_by_blocking(r) || r->told->needs_candidates == cites_a_loss;
}

/* NULL, or the part that is wrong. */
static const char *find_fault(Reading *r) {
    const Explanation *told = r->told;
    bool is_step = told->hint->technique != TECHNIQUE_COUNT;
    const char *false_sentence = read_hint(r);
    if (false_sentence != NULL) {
        return false_sentence;
    }
    /* read_cases has checked the notation of a tree of cases. */
    if (is_step && told->hint->kind != HINT_SEARCH && !notation_is_true(told, &r->markup)) {
        return buffer_text(&told->eureka);
    }
    return !nudge_is_shown(told)                  ? buffer_text(&told->where)
           : !roles_are_sound(told)               ? "(its roles)"
           : !rays_are_sound(r)                   ? "(its rays)"
           : !shows_candidates_if_needed(r)       ? "(whether it needs candidates)"
           : !signs_are_sound(told)               ? "(its nodes' signs)"
           : is_step && !conclusion_is_told(told) ? "(its conclusion)"
                                                  : NULL;
}

void assert_hint_is_true(const Hint *hint, const Position *position) {
    SCOPED_EXPLANATION told = explain(hint);
    Reading reading;
    start_reading(&reading, &told, position);
    const char *fault = find_fault(&reading);
    if (fault != NULL) {
        fail_msg("%s in %s is wrong at: %.300s\nIt says: %.500s", hint_title(hint),
                 grid_to_line(&position->board).text, fault, buffer_text(&told.why));
    }
}

void assert_every_sentence_was_read(void) {
    bool all = true;
    for (int table = 0; table < COUNT_OF(TABLES); table++) {
        for (int i = 0; TABLES[table][i].template != NULL; i++) {
            assert_in_range(i, 0, MOST_SENTENCES - 1);
            if (!was_read[table][i]) {
                print_error("no hint said: %s\n", TABLES[table][i].template);
                all = false;
            }
        }
    }
    assert_true(all);
}
