/* The cursor, the selection, the modes and the highlights. None of these changes the board. */
#include "play.h"

void tools_follow_digit(Tools *tools, int digit) {
    if (digit != 0 && !tools->digit_kept && !tools->digit_first) {
        tools->chosen_digit = digit;
    }
}

void tools_put_cursor(Tools *tools, Game *game, int cell) {
    game->cursor = cell;
    tools_follow_digit(tools, game->cells[cell].digit);
}

static int next_empty(const Game *game, int direction) {
    for (int distance = 1; distance < CELL_COUNT; distance++) {
        int cell = wrapped(game->cursor + direction * distance, CELL_COUNT);
        if (game->position.board.cells[cell] == 0) {
            return cell;
        }
    }
    return game->cursor;
}

/* The same place in the next box. */
static int next_box(int cell, int direction) {
    int box = wrapped(cell_box(cell) + direction, SIDE);
    return UNIT_CELLS[FIRST_BOX + box][cell_row(cell) % 3 * 3 + cell_column(cell) % 3];
}

/* The cell at that distance in the direction of an arrow with Shift or Ctrl. A command given by
 * name has no key, and goes right. */
static int cell_along(int cell, Key key, int distance) {
    bool up = key == SHIFT_UP_KEY || key == CONTROL_UP_KEY;
    bool down = key == SHIFT_DOWN_KEY || key == CONTROL_DOWN_KEY;
    bool left = key == SHIFT_LEFT_KEY || key == CONTROL_LEFT_KEY;
    if (up || down) {
        return cell_towards(cell, up ? -distance : distance, 0);
    }
    return cell_towards(cell, 0, left ? -distance : distance);
}

static int destination(const Game *game, Request request) {
    switch (request.action) {
    case DO_JUMP:
        return cell_along(game->cursor, request.key, 3);
    case DO_EXTEND:
        return cell_along(game->cursor, request.key, 1);
    case DO_DRAG:
    case DO_ADD_CELL:
        return request.value;
    case DO_NEXT_BOX:
    case DO_PREVIOUS_BOX:
        return next_box(game->cursor, request.action == DO_NEXT_BOX ? 1 : -1);
    case DO_NEXT_EMPTY:
    case DO_PREVIOUS_EMPTY:
        return next_empty(game, request.action == DO_NEXT_EMPTY ? 1 : -1);
    default:
        return cell_requested(game->cursor, request);
    }
}

static void drop_selection(Tools *tools) {
    tools->selecting = false;
    tools->selection_stays = false;
    tools->selection = (CellSet){0};
}

void tools_move_cursor(Tools *tools, Game *game, Request request) {
    Action action = request.action;
    int cell = destination(game, request);
    if (action == DO_CELL) {
        tools->clicked_cursor = cell == game->cursor && !cells_any(tools->selection);
    }
    if (action == DO_ADD_CELL && cells_has(tools->selection, cell)) {
        tools->selection = cells_without(tools->selection, cells_of(cell));
    } else if (action == DO_ADD_CELL && cells_any(tools->selection)) {
        cells_add(&tools->selection, cell);
    } else if (action == DO_ADD_CELL || action == DO_DRAG || action == DO_EXTEND ||
               tools->selecting) {
        cells_add(&tools->selection, game->cursor);
        cells_add(&tools->selection, cell);
    } else if (action == DO_CELL || (cell != game->cursor && !tools->selection_stays)) {
        drop_selection(tools);
    }
    tools_put_cursor(tools, game, cell);
}

static void set_mode(Tools *tools, InputMode mode) {
    tools->mode = mode;
    tools->coloured_note = 0;
}

static void switch_mode(Tools *tools, InputMode mode) {
    set_mode(tools, tools->mode == mode ? MODE_DIGITS : mode);
}

bool tools_switch(Tools *tools, const Game *game, Request request) {
    switch (request.action) {
    case DO_MODE:
        set_mode(tools, (InputMode)request.value);
        break;
    case DO_NOTES:
        switch_mode(tools, MODE_NOTES);
        break;
    case DO_BOX_MARKS:
        switch_mode(tools, MODE_BOX_MARKS);
        break;
    case DO_COLOUR:
        switch_mode(tools, MODE_COLOUR);
        break;
    case DO_SELECT:
        tools->selecting = !tools->selecting;
        tools->selection_stays = true;
        cells_add(&tools->selection, game->cursor);
        break;
    case DO_DIGIT_FIRST:
        tools->digit_first = !tools->digit_first;
        break;
    case DO_PAIRS:
        tools->shows_pairs = !tools->shows_pairs;
        break;
    case DO_TOOLS:
        tools->listed = !tools->listed;
        break;
    default:
        return false;
    }
    return true;
}

void tools_cancel(Tools *tools) {
    if (cells_any(tools->selection) || tools->listed) {
        drop_selection(tools);
        tools->listed = false;
    } else {
        *tools = (Tools){.digit_first = tools->digit_first, .colour = tools->colour};
    }
}
