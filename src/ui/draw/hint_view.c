/* Draws an explanation: its picture on the board, a key to the colours, and its words. */
#include "hint_view.h"

#include "core/language.h"

/* By a role's colour. Green and orange come late, since they are near the colours of what a hint
 * places and removes. */
static const int ROLE_COLOURS[HINT_COLOUR_COUNT] = {PALETTE_BLUE,   PALETTE_PURPLE, PALETTE_YELLOW,
                                                    PALETTE_TEAL,   PALETTE_BROWN,  PALETTE_GREEN,
                                                    PALETTE_ORANGE, PALETTE_PINK};

static const NoteLook REMOVED = {INK_TEXT, GROUND_REMOVE, 'x'};
static const NoteLook PLACED = {INK_TEXT, GROUND_EVIDENCE, '+'};
static const NoteLook ON = {INK_TEXT, GROUND_FIRST_PATCH + PALETTE_TEAL - 1, 0};
static const NoteLook OFF = {INK_TEXT, GROUND_FIRST_PATCH + PALETTE_GREY - 1, '-'};

/* The picture */

static void shade_cells(Board *board, CellSet cells, Ground ground) {
    while (cells_any(cells)) {
        board->cells[cells_pop(&cells)].ground = ground;
    }
}

/* A sign that the text names is drawn even where colour would do. */
static void sign_cells(Board *board, CellSet cells, char sign, bool is_named) {
    while (cells_any(cells)) {
        CellLook *look = &board->cells[cells_pop(&cells)];
        look->badge = sign;
        look->letter = (char)(is_named ? sign : 0);
    }
}

static Ground tint_of_role(const HintRole *role) {
    return tint_of(ROLE_COLOURS[role->colour]);
}

/* A digit that blocks cells gets a pencil line through them, unless they show candidates. */
static bool draws_rays(const Explanation *told) {
    return told->ray_count > 0 && !told->needs_candidates;
}

/* A hint that reasons from candidates shows them in place of the player's own, if there is room. */
static void show_candidates(Board *board, const Explanation *told) {
    board->shows_hint = true;
    bool has_room = shape_holds_all_notes(board->shape);
    for (int cell = 0; cell < CELL_COUNT && told->needs_candidates; cell++) {
        board->cells[cell].notes = has_room ? told->candidates[cell] : 0;
        board->cells[cell].box_marks = 0;
    }
}

static void hide_notes(Board *board) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        board->cells[cell].notes = 0;
        board->cells[cell].box_marks = 0;
    }
}

void board_show_hint_area(Board *board, const Hint *hint) {
    SCOPED_EXPLANATION told = explain(hint);
    show_candidates(board, &told);
    shade_cells(board, told.area, GROUND_AREA);
    sign_cells(board, told.area, ':', false);
}

static void show_ray(Board *board, const HintRay *ray) {
    CellLook *source = &board->cells[ray->from];
    source->ground = GROUND_CHOSEN;
    source->badge = '*';
    if (unit_kind(ray->unit) == KIND_BOX) {
        for (CellSet blocked = ray->blocked; cells_any(blocked);) {
            board->cells[cells_pop(&blocked)].crossed = true;
        }
        return;
    }
    bool across = unit_kind(ray->unit) == KIND_ROW;
    unsigned back = across ? STROKE_LEFT : STROKE_UP;
    unsigned on = across ? STROKE_RIGHT : STROKE_DOWN;
    for (CellSet path = ray->path; cells_any(path);) {
        int cell = cells_pop(&path);
        board->cells[cell].strokes |= back | on;
        source->strokes |= cell < ray->from ? back : on;
    }
}

/* The unit, the lines of the digits that block it, and so the one cell that is left. */
static void show_rays(Board *board, const Explanation *told) {
    shade_cells(board, told->area, GROUND_AREA);
    for (int i = 0; i < told->ray_count; i++) {
        show_ray(board, &told->rays[i]);
    }
}

/* The last role is drawn first, so that an earlier one wins where they share a cell. */
static void tint_roles(Board *board, const Explanation *told) {
    for (int i = told->role_count - 1; i >= 0; i--) {
        shade_cells(board, told->roles[i].cells, tint_of_role(&told->roles[i]));
    }
}

static void show_roles(Board *board, const Explanation *told) {
    for (int i = told->role_count - 1; i >= 0; i--) {
        /* The lines of several roles need their colours. A lone role stands out better on grey. */
        const HintRole *role = &told->roles[i];
        shade_cells(board, role->shaded, told->role_count > 1 ? tint_of_role(role) : GROUND_PEER);
        sign_cells(board, role->cells, role->sign, role->is_named);
    }
    tint_roles(board, told);
    for (int i = 0; i < told->role_count && told->needs_candidates; i++) {
        NoteLook lit = {.ground = patch_of(ROLE_COLOURS[told->roles[i].colour])};
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            cell_light_notes(&board->cells[cell], told->roles[i].lit[cell], lit);
        }
    }
}

static void show_node_cells(Board *board, const HintNode *node, Ground ground) {
    shade_cells(board, node->group, ground);
    sign_cells(board, node->group, node->sign, true);
}

static void show_node(Board *board, const Explanation *told, const HintNode *node) {
    show_node_cells(board, node, told->needs_candidates ? GROUND_AREA : tint_of(PALETTE_TEAL));
    for (CellSet group = node->group; cells_any(group);) {
        CellLook *look = &board->cells[cells_pop(&group)];
        if (told->needs_candidates) {
            cell_light_notes(look, digit_bit(node->candidate.digit), node->is_true ? ON : OFF);
        } else {
            look->digit = node->candidate.digit;
        }
    }
}

/* Shows the node `last` and the nodes before it in its branch, so that the chain can be seen
 * growing. The nodes of other branches are left out, since they contradict these. */
static void show_chain(Board *board, const Explanation *told, int last) {
    int first = last;
    while (first > 0 && !told->nodes[first].is_supposed) {
        first--;
    }
    if (told->nodes[first].is_supposed && told->nodes[first].premises.count > 0) {
        show_chain(board, told, told->nodes[first].premises.nodes[0]); /* a case within a case */
    }
    for (int i = first; i <= last; i++) {
        show_node(board, told, &told->nodes[i]);
    }
}

static void show_outcome(Board *board, const Explanation *told) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        cell_light_notes(&board->cells[cell], told->eliminate[cell], REMOVED);
    }
    CellLook *target = &board->cells[told->target.cell];
    if (told->hint->kind == HINT_WRONG_ENTRY) {
        target->ground = GROUND_CONFLICT;
        target->signs = "xx";
        target->badge = 0;
    } else if (told->target.digit != 0 && told->needs_candidates) {
        cell_light_notes(target, digit_bit(told->target.digit), PLACED);
    } else if (told->target.digit != 0) {
        *target = (CellLook){.digit = told->target.digit,
                             .ink = INK_STRONG,
                             .ground = GROUND_EVIDENCE,
                             .badge = '+'};
    }
}

/* A cell in several groups gets the sign of the smallest, since a larger group has other cells in
 * which to show its own. */
static void sign_smaller_groups(Board *board, const Explanation *told) {
    for (int size = SIDE; size > 0; size--) {
        for (int i = 0; i < told->node_count; i++) {
            if (cells_count(told->nodes[i].group) == size) {
                sign_cells(board, told->nodes[i].group, told->nodes[i].sign, true);
            }
        }
    }
}

/* The newest node and the cells that it follows from stand out from the rest of the chain. */
static void show_link(Board *board, const Explanation *told, int node) {
    show_chain(board, told, node);
    tint_roles(board, told);
    shade_cells(board, told->nodes[node].because, tint_of(PALETTE_BLUE));
    show_node_cells(board, &told->nodes[node], tint_of(PALETTE_PURPLE));
}

/* Every node's cells get their sign. A set that the chain passes through keeps its colour. */
static void show_whole_chain(Board *board, const Explanation *told) {
    for (int i = 0; i < told->node_count; i++) {
        show_node_cells(board, &told->nodes[i], GROUND_AREA);
    }
    if (told->node_count > 0 && !told->has_cases) {
        show_chain(board, told, told->node_count - 1);
        sign_smaller_groups(board, told);
        tint_roles(board, told);
    }
}

void board_show_hint_reason(Board *board, const Hint *hint, int node) {
    SCOPED_EXPLANATION told = explain(hint);
    hide_notes(board);
    show_candidates(board, &told);
    if (draws_rays(&told)) {
        show_rays(board, &told);
    } else if (node == WHOLE_HINT || !told.has_cases) {
        /* The roles of a hint with cases show all its cases, but a link belongs to only one. */
        show_roles(board, &told);
    }
    if (node == WHOLE_HINT) {
        show_whole_chain(board, &told);
        show_outcome(board, &told);
    } else {
        show_link(board, &told, node);
    }
}

/* The key to the colours */

typedef struct {
    uint32_t sample;
    Style style;
    const char *label;
} Swatch;

enum { MOST_SWATCHES = HINT_MAX_ROLES + 4 };

/* A patch of the colour, with the sign on it if the board shows that. */
static Swatch swatch(char sign, bool shown, Ground ground, const char *label) {
    return (Swatch){shown ? (uint32_t)sign : ' ', {.ink = INK_STRONG, .ground = ground}, label};
}

/* A role with no cells only colours some candidates, so the key shows the first of those. */
static Swatch role_swatch(const HintRole *role, bool signs, bool is_case) {
    const char *label = buffer_text(&role->label);
    CellSet lit = marked_cells(role->lit);
    if (!cells_any(role->cells) && cells_any(lit)) {
        char digit = (char)('0' + digits_first(role->lit[cells_first(lit)]));
        return swatch(digit, signs || !is_case, patch_of(ROLE_COLOURS[role->colour]), label);
    }
    return swatch(role->sign, signs || role->is_named, tint_of_role(role), label);
}

static int list_swatches(Swatch *entries, const Explanation *told, int node, bool signs) {
    bool whole = node == WHOLE_HINT;
    bool turns_off = false;
    for (int i = 0; i < told->node_count; i++) {
        turns_off |= !told->nodes[i].is_true;
    }
    int count = 0;
    if (draws_rays(told)) {
        entries[count++] = swatch('*', signs, GROUND_CHOSEN, C_("role", "blocks"));
    } else if (whole) {
        for (int i = 0; i < told->role_count; i++) {
            entries[count++] = role_swatch(&told->roles[i], signs, told->has_cases);
        }
    }
    bool shows_on_and_off = told->needs_candidates && !(whole && told->has_cases);
    if (told->node_count > 0 && shows_on_and_off) {
        entries[count++] = swatch('5', signs, ON.ground, C_("node", "on"));
    }
    if (turns_off && shows_on_and_off) {
        entries[count++] = swatch(OFF.sign, signs, OFF.ground, C_("node", "off"));
    }
    if (whole && cells_any(marked_cells(told->eliminate))) {
        entries[count++] = swatch(REMOVED.sign, signs, REMOVED.ground, _("ruled out"));
    }
    if (whole && told->target.digit != 0) {
        entries[count++] = told->hint->kind == HINT_WRONG_ENTRY
                               ? swatch('x', signs, GROUND_CONFLICT, _("wrong"))
                               : swatch(PLACED.sign, signs, PLACED.ground, _("goes here"));
    }
    return count;
}

/* Draws the entries unless `canvas` is NULL. Returns the rows that they take. */
static int flow_swatches(Canvas *canvas, Rect area, const Swatch *entries, int count) {
    int x = 0;
    int row = 0;
    for (const Swatch *entry = entries; entry < entries + count; entry++) {
        int width = smaller(2 + text_columns(entry->label), area.width);
        if (x + width > area.width) {
            x = 0;
            row++;
        }
        if (canvas != NULL) {
            canvas_put(canvas, area.x + x, area.y + row, entry->style, entry->sample);
            canvas_clip(canvas, area.x + x + 2, area.y + row, width - 2, inked(INK_DIM),
                        entry->label);
        }
        x += width + 2;
    }
    return count > 0 ? row + 1 : 0;
}

/* Fills the area's last rows with the key, and returns what is left above them. */
static Rect draw_colour_key(Canvas *canvas, Rect area, const Explanation *told, int node) {
    enum { LEAST_TEXT_ROWS = 6 };
    Swatch entries[MOST_SWATCHES];
    int count = list_swatches(entries, told, node, canvas_draws_signs(canvas));
    int rows = flow_swatches(NULL, area, entries, count);
    /* In a low panel the text gets all the room. */
    if (rows == 0 || area.height - rows - 1 < LEAST_TEXT_ROWS) {
        return area;
    }
    flow_swatches(canvas, last_rows(area, rows), entries, count);
    return first_rows(area, area.height - rows - 1);
}

/* The words */

bool reading_step(HintReading *reading, const Hint *hint, int direction) {
    SCOPED_EXPLANATION told = explain(hint);
    /* WHOLE_HINT comes just before the first node, and again after the last. */
    reading->node = wrapped(reading->node + 1 + direction, told.node_count + 1) - 1;
    reading->scroll = (Scroll){0};
    return told.node_count > 0;
}

static void append_node(Buffer *text, const Explanation *told, int index) {
    buffer_print(text, "%s(%d) %s", text->size > 0 ? "\n" : "", index + 1,
                 buffer_text(&told->nodes[index].text));
}

void draw_hint_text(HintReading *reading, Canvas *canvas, Rect area, const Hint *hint,
                    Paragraph lead) {
    SCOPED_EXPLANATION told = explain(hint);
    area = draw_colour_key(canvas, area, &told, reading->node);
    SCOPED Buffer nodes = {0};
    SCOPED Buffer premises = {0};
    bool whole = reading->node == WHOLE_HINT;
    for (int i = 0; i < told.node_count; i++) {
        if (whole || i == reading->node) {
            append_node(&nodes, &told, i);
        }
    }
    NodeList cited = whole ? (NodeList){0} : told.nodes[reading->node].premises;
    for (int i = 0; i < cited.count; i++) {
        append_node(&premises, &told, cited.nodes[i]);
    }
    const Paragraph paragraphs[] = {
        {lead.ink, whole ? lead.text : "", lead.joined},
        {INK_STRONG, whole ? buffer_text(&told.point) : "", false},
        {INK_ENTRY, whole && reading->eureka ? buffer_text(&told.eureka) : "", false},
        {INK_TEXT, whole ? buffer_text(&told.why) : "", false},
        {INK_TEXT, buffer_text(&nodes), false},
        {INK_DIM, buffer_text(&premises), false},
    };
    draw_scrolling(&reading->scroll, canvas, area, paragraphs, COUNT_OF(paragraphs));
}
