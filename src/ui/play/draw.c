/* The header and the board of the playing screen. */
#include "play.h"

#include "core/grid.h"
#include "core/language.h"
#include "game/labels.h"
#include "hint/check.h"

static void show_impossible_notes(const Position *position, Board *board) {
    DigitSet fitting[CELL_COUNT];
    grid_candidates(&position->board, fitting);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellLook *look = &board->cells[cell];
        DigitSet impossible = digits_without(look->notes | look->box_marks, fitting[cell]);
        cell_light_notes(look, impossible, (NoteLook){INK_BAD, GROUND_NONE, '!'});
    }
}

static void show_highlights(const Play *play, Board *board) {
    board->lit_digit = play_lit_digit(play);
    if (host_setting(play->host, SETTING_HIGHLIGHT_LINES) && !cells_any(play->tools.selection)) {
        int cursor = play->game->cursor;
        for (CellSet peers = cells_or(PEER_SETS[cursor], cells_of(cursor)); cells_any(peers);) {
            board->cells[cells_pop(&peers)].ground = GROUND_PEER;
        }
    }
}

/* Shows the cells with two candidates. A cell's candidates are its notes, or if it has none, the
 * digits that fit. The two digits turn green. The cell is not filled, since that could be taken for
 * a colour that the player has painted. */
static void show_pairs(const Play *play, const Position *position, Board *board) {
    Position automatic = game_view(play->game, true);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellLook *look = &board->cells[cell];
        DigitSet candidates =
            position->notes[cell] != 0 ? position->notes[cell] : automatic.notes[cell];
        if (digits_count(candidates) == 2) {
            cell_light_notes(look, candidates, (NoteLook){.ink = INK_GOOD});
            look->badge = '=';
        }
    }
}

/* A wrong digit that also conflicts keeps the signs of a conflict, until a check points it out. */
static void show_mistakes(const Play *play, const Position *position, Board *board) {
    if (play_shows_conflicts(play)) {
        board_show_conflicts(board, &position->board);
    }
    CellSet wrong = host_setting(play->host, SETTING_FLAG_WRONG)
                        ? check_board(&position->givens, &position->board).wrong
                        : play->wrong;
    while (cells_any(wrong)) {
        CellLook *look = &board->cells[cells_pop(&wrong)];
        bool conflicts = look->ground == GROUND_CONFLICT;
        look->signs = conflicts && play->check != CHECKING_SHOWN ? look->signs : "xx";
        look->ground = GROUND_CONFLICT;
    }
}

/* A wave of colour crosses the board from corner to corner, and leaves the entries green. */
static void show_finish(const Play *play, const Canvas *canvas, Board *board) {
    const Ground wave[] = {tint_of(PALETTE_GREEN), GROUND_EVIDENCE, tint_of(PALETTE_GREEN),
                           GROUND_PEER};
    int64_t left = play->result.celebration_end - play->host->now;
    int span = 2 * SIDE + COUNT_OF(wave);
    int front = left > 0 ? (int)(span * (CELEBRATION_MS - left) / CELEBRATION_MS) : span;
    board->frame = canvas_draws_tiles(canvas) ? INK_FRAME : INK_GOOD;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int behind = front - cell_row(cell) - cell_column(cell);
        if (behind >= 0 && !board->cells[cell].given) {
            board->cells[cell].ink = INK_FORCED;
        }
        if (behind >= 0 && behind < COUNT_OF(wave)) {
            board->cells[cell].ground = wave[behind];
        }
    }
}

/* The board is blank, so that the player cannot think while the clock stands. */
static void draw_paused(Canvas *canvas, Board *board) {
    enum { CARD_WIDTH = 15, CARD_HEIGHT = 3 };
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        board->cells[cell] = (CellLook){0};
    }
    board->frame = canvas_draws_tiles(canvas) ? INK_FRAME : INK_RULE;
    board_draw(board, canvas);
    Rect card = {board->x + board_width(board->shape) / 2 - CARD_WIDTH / 2,
                 board->y + board_height(board->shape) / 2 - CARD_HEIGHT / 2, CARD_WIDTH,
                 CARD_HEIGHT};
    canvas_fill(canvas, card, key_button(INK_TEXT, 'p'), ' ');
    canvas_centre(canvas, card, key_button(INK_NOTICE, 'p'), _("Paused"));
}

static void draw_board(const Play *play, Canvas *canvas, Board *board) {
    if (play->paused) {
        draw_paused(canvas, board);
        return;
    }
    if (game_is_solved(play->game)) {
        show_finish(play, canvas, board);
        board_draw(board, canvas);
        return;
    }
    Position position = play_position(play);
    board_show_writing(board, play->game, &position);
    if (play_shows_conflicts(play)) {
        show_impossible_notes(&position, board);
    }
    /* A hint's colours would be lost among the player's, so it has the board to itself. */
    if (!hint_show_on_board(play, board)) {
        show_highlights(play, board);
        if (play->tools.shows_pairs) {
            show_pairs(play, &position, board);
        }
        board_show_colours(board, play->game, canvas);
    }
    for (CellSet cells = play->tools.selection; cells_any(cells);) {
        board->cells[cells_pop(&cells)].selected = true;
    }
    show_mistakes(play, &position, board);
    board_show_cursor(board, canvas, play->game->cursor);
    board_draw(board, canvas);
}

/* Draws one item of the header so that it ends at `right`. Returns where the next one must end. */
static int draw_item(Canvas *canvas, Rect header, int right, Style style, const char *text) {
    return canvas_right(canvas, right, header.y, style, text) - 1;
}

/* The right end of the header, from right to left: the clock, the mode or the cursor's cell, and
 * the trial. Returns the x before them. */
static int draw_status(const Play *play, Canvas *canvas, Rect header, bool with_mode) {
    int right = right_of(header) - 1;
    if (host_setting(play->host, SETTING_CLOCK)) {
        bool stopped = play->host->unfocused || play->paused;
        Label time = clock_label(play->game->facts.elapsed_ms);
        right = draw_item(canvas, header, right, key_button(stopped ? INK_DIM : INK_TEXT, 'p'),
                          time.text);
    }
    if (session_save_error(&play->host->session) != 0) {
        return draw_item(canvas, header, right, (Style){.ground = GROUND_REMOVE}, _(" NOT SAVED "));
    }
    if (with_mode) {
        bool usual = play->tools.mode == MODE_DIGITS;
        SCOPED Buffer mode = {0};
        buffer_print(&mode, " %s ", mode_name(play->tools.mode));
        Style style = {usual ? INK_DIM : INK_STRONG, usual ? GROUND_NONE : GROUND_CURSOR,
                       click_key('n')};
        right = draw_item(canvas, header, right, style, buffer_text(&mode));
    } else if (play_is_under_way(play)) {
        right = draw_item(canvas, header, right - 1, inked(INK_DIM),
                          cell_name(play->game->cursor).text);
    }
    int depth = game_trial_depth(play->game);
    if (depth > 0) {
        SCOPED Buffer trial = {0};
        buffer_print(&trial, _("Trial %d"), depth);
        right = draw_item(canvas, header, right - !with_mode, key_button(INK_TRIAL, 'g'),
                          buffer_text(&trial));
    }
    return right;
}

static Label rating_so_far(const Play *play) {
    int at_least = atomic_load(&play->rating.at_least);
    if (at_least == 0) {
        return play->rating.job.active ? (Label){""}
                                       : difficulty_label(play->game->facts.rating, false);
    }
    return difficulty_label(at_least, play->rating.job.active || play->rating.result.lower_bound);
}

static void draw_header(const Play *play, const BoardLayout *layout, Canvas *canvas,
                        bool with_mode) {
    enum { LEAST_TITLE_WIDTH = 12 };
    Rect area = layout->header;
    const GameFacts *facts = &play->game->facts;
    int right = draw_status(play, canvas, area, with_mode);
    int x = draw_title(canvas, area, "");
    /* A narrow header may have room only for the level, or not even that. */
    Label rating = rating_so_far(play);
    const char *level =
        x + text_columns(rating.text) <= right ? rating.text : level_label(facts->rating);
    if (x + text_columns(level) <= right) {
        x = canvas_text(canvas, x, area.y, inked(INK_TEXT), level) + 2;
    }
    Rect place = {x, area.y, right - 1 - x, 1};
    if (area.height > 1) {
        place = within_margins(last_rows(area, 1), 1);
    }
    if (place.width >= LEAST_TITLE_WIDTH) {
        canvas_clip(canvas, place.x, place.y, place.width, inked(INK_DIM),
                    title_shown(facts->title).text);
    }
}

Rect play_draw(void *state, Canvas *canvas) {
    Play *play = state;
    BoardLayout layout = board_layout(canvas);
    Board board = board_in(&layout, &play->game->position);
    board.clickable = true;
    draw_board(play, canvas, &board);
    bool shows_mode = play_draw_panel(play, &layout, canvas);
    draw_header(play, &layout, canvas, play_is_under_way(play) && !shows_mode);
    play_draw_legend(play, canvas, layout.legend);
    return layout.stage;
}
