/* Reads a tree of cases by playing its sentences on the board. Each single must follow from just
 * the steps that it cites, each split must leave out no case, and each case must fail. */
#include "hint/reading.h"

#include <string.h>

typedef struct {
    Reading *r;
    const char *fault;
    bool holds[MAX_NODES];
    Buffer *outline; /* what `why` and `eureka` should say, going by the nodes */
    Buffer *notation;
} Cases;

static bool says(Reading *r, const char **text, const char *template) {
    const char *end = template_match(template, *text, &r->slots);
    if (end != NULL) {
        *text = end + (*end == ' ');
    }
    return end != NULL;
}

static bool read_single(const Cases *cases, const char **text) {
    Reading *r = cases->r;
    SLOT('m').nodes.count = 0;
    bool naked = says(r, text, "By {m&}, {a} ({q}) is {x}, its last candidate.") ||
                 says(r, text, "{a} ({q}) can only be {x}.");
    if (!naked && !says(r, text, "In {u}, only {a} ({q}) can be {x}.") &&
        !says(r, text, "By {m&}, {a} ({q}) is {x}, since {u} has no other place left for it.")) {
        return false;
    }
    const NodeList *premises = &r->told->nodes[r->node].premises;
    if (premises->count != SLOT('m').nodes.count ||
        memcmp(premises->nodes, SLOT('m').nodes.nodes, (size_t)premises->count) != 0) {
        return false;
    }
    Markup cited = r->markup;
    for (int i = 0; i < SLOT('m').nodes.count; i++) {
        if (!cases->holds[SLOT('m').nodes.nodes[i]]) {
            return false;
        }
        markup_place(&cited, r->told->nodes[SLOT('m').nodes.nodes[i]].candidate);
    }
    return naked ? cited.candidates[CELL('a')] == DIGITS('x')
                 : cells_equal(cells_and(cited.places[DIGIT('x')], UNITS('u')), CELLS('a'));
}

/* Reads the sentence that ends a case, and gives the cases that must come under it. */
static bool read_turn(Cases *cases, const char *text, const Markup *board,
                      DigitSet owed[CELL_COUNT]) {
    Reading *r = cases->r;
    Buffer *outline = cases->outline;
    buffer_print(outline, " At (%d), ", r->node);
    if (says(r, &text, "That leaves {a} with no candidate.")) {
        buffer_print(outline, "%s has no candidate left.\n", cell_name(CELL('a')).text);
        return cells_has(board->empty, CELL('a')) && board->candidates[CELL('a')] == 0;
    }
    if (says(r, &text, "That leaves {u} with no place for {x}.")) {
        int unit = __builtin_ctz(SLOT('u').units);
        buffer_print(outline, "%s has no place for %d.\n", unit_name(unit).text, DIGIT('x'));
        bool lacks = true;
        for (int i = 0; i < SIDE; i++) {
            lacks = lacks && board->board.cells[UNIT_CELLS[unit][i]] != DIGIT('x');
        }
        return lacks && !cells_any(markup_places_in(board, DIGIT('x'), unit));
    }
    buffer_print(outline, "%s\n", text + strcspn(text, " ") + (*text != '\0'));
    bool whole = false;
    if (says(r, &text, "Now {a} can only be {x|}.")) {
        whole = board->candidates[CELL('a')] == DIGITS('x');
    } else if (says(r, &text, "Now {u} can only have its {x} in {a|}.")) {
        whole = cells_equal(cells_and(board->places[DIGIT('x')], UNITS('u')), CELLS('a'));
    }
    markup_collect(owed, board, CELLS('a'), DIGITS('x'));
    return whole;
}

/* Reads the first step of a case, which must be one of those that are owed. */
static bool read_supposition(Cases *cases, const char **text, const char *label,
                             DigitSet owed[CELL_COUNT]) {
    Reading *r = cases->r;
    SCOPED Buffer start = {0};
    buffer_print(&start, label[0] ? "Case %s: suppose" : "%sSuppose", label);
    if (strncmp(*text, start.bytes, start.size) != 0) {
        return false;
    }
    *text += start.size;
    if (!says(r, text, " that {a} ({q}) is {x}.") || !digits_has(owed[CELL('a')], DIGIT('x'))) {
        return false;
    }
    owed[CELL('a')] ^= DIGITS('x');
    buffer_print(cases->outline, label[0] ? "Case %s: %s is %d." : "%sSuppose that %s is %d.",
                 label, cell_name(CELL('a')).text, DIGIT('x'));
    return true;
}

static bool read_case(Cases *cases, Markup board, const char *label, DigitSet owed[CELL_COUNT]) {
    Reading *r = cases->r;
    int first = r->node;
    const char *text = "";
    for (; *text == '\0' && r->node < r->told->node_count; r->node++) {
        const HintNode *node = &r->told->nodes[r->node];
        bool starts = r->node == first;
        cases->fault = text = buffer_text(&node->text);
        if (!(starts ? read_supposition(cases, &text, label, owed) : read_single(cases, &text)) ||
            node->is_supposed != starts || node->candidate.cell != CELL('a') ||
            node->candidate.digit != DIGIT('x') || node->sign != SLOT('q').sign ||
            !digits_has(board.candidates[CELL('a')], DIGIT('x'))) {
            return false;
        }
        markup_place(&board, node->candidate);
        cases->holds[r->node] = true;
        buffer_print(cases->notation, "%s(%d)%s", starts ? "" : " -> ", DIGIT('x'),
                     cell_name(CELL('a')).text);
    }
    DigitSet under[CELL_COUNT] = {0};
    bool right = read_turn(cases, text, &board, under);
    int count = 0;
    while (right && cells_any(marked_cells(under))) {
        SCOPED Buffer inner = {0};
        buffer_print(&inner, "%s%s%d", label, label[0] ? "." : "", ++count);
        buffer_print(cases->notation, count == 1 ? " -> [" : " | ");
        right = read_case(cases, board, inner.bytes, under);
    }
    buffer_print(cases->notation, count > 0 ? "]" : " contradiction");
    memset(cases->holds + first, 0, (size_t)(MAX_NODES - first));
    return right;
}

const char *read_cases(Reading *r) {
    const Explanation *told = r->told;
    SCOPED Buffer outline = {0};
    SCOPED Buffer notation = {0};
    Cases cases = {
        .r = r, .outline = &outline, .notation = &notation, .fault = buffer_text(&told->why)};
    DigitSet owed[CELL_COUNT];
    memcpy(owed, told->eliminate, sizeof owed);
    r->node = 0;
    if (!read_case(&cases, r->markup, "", owed) || r->node != told->node_count ||
        cells_any(marked_cells(owed))) {
        return cases.fault;
    }
    Candidate wrong = told->nodes[0].candidate;
    Name cell = cell_name(wrong.cell);
    if (strstr(outline.bytes, "Case") != NULL) {
        buffer_print(&outline, "Every case fails, so %s cannot be %d.", cell.text, wrong.digit);
    } else {
        const char *end = strstr(buffer_text(&told->nodes[r->node - 1].text), "That leaves ");
        buffer_clear(&outline);
        buffer_print(&outline, "If %s were %d, the steps below would leave %s", cell.text,
                     wrong.digit, end + strlen("That leaves "));
    }
    buffer_print(&notation, " => %s<>%d", cell.text, wrong.digit);
    const char *point = buffer_text(&told->point);
    if (!says(r, &point, "Remove {x} from {a}.") || CELL('a') != wrong.cell ||
        DIGIT('x') != wrong.digit) {
        return buffer_text(&told->point);
    }
    return strcmp(outline.bytes, buffer_text(&told->why)) != 0 ||
                   r->solution.cells[wrong.cell] == wrong.digit
               ? buffer_text(&told->why)
           : strcmp(notation.bytes, buffer_text(&told->eureka)) != 0 ? buffer_text(&told->eureka)
                                                                     : NULL;
}
