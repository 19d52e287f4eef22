/* The header and the board of the playing screen. */
#include "play.h"

#include "advice.h"
#include "core/buffer.h"
#include "core/language.h"
#include "core/rules.h"
#include "game/labels.h"
#include "hint/check.h"
#include "ui/draw/widgets.h"
#include "ui/titles.h"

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

/* A cell's candidates are its notes, or the digits that fit if it has none. The two are written in
 * green, and no cell is filled: that would pass for a colour of the player's. */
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

static void show_selection(CellSet selection, Board *board) {
    while (cells_any(selection)) {
        board->cells[cells_pop(&selection)].selected = true;
    }
}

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
        look->signs = conflicts && play->check != CHECK_SHOWN ? look->signs : "xx";
        look->ground = GROUND_CONFLICT;
    }
}

/* A wave of colour crosses the board from corner to corner, and leaves the entries green. */
static void show_finish(const Play *play, const Canvas *canvas, Board *board) {
    static const Ground wave[] = {GROUND_FIRST_TINT + PALETTE_GREEN - 1, GROUND_EVIDENCE,
                                  GROUND_FIRST_TINT + PALETTE_GREEN - 1, GROUND_PEER};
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

static void draw_paused(Canvas *canvas, Board *board) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        board->cells[cell] = (CellLook){0};
    }
    board->frame = canvas_draws_tiles(canvas) ? INK_FRAME : INK_RULE;
    board_draw(board, canvas);
    Rect card = {board->x + board_width(board->shape) / 2 - 7,
                 board->y + board_height(board->shape) / 2 - 1, 15, 3};
    canvas_fill(canvas, card, (Style){.click = click_key('p')}, ' ');
    canvas_centre(canvas, card, (Style){.ink = INK_NOTICE, .click = click_key('p')}, _("Paused"));
}

static void play_draw_board(const Play *play, Canvas *canvas, Board *board) {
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
    show_selection(play->tools.selection, board);
    show_mistakes(play, &position, board);
    board_show_cursor(board, canvas, play->game->cursor);
    board_draw(board, canvas);
}

static bool is_playing(const Play *play) {
    return !play->paused && !game_is_solved(play->game);
}

/* The right end of the header. Returns the x where it starts. */
static int draw_status(const Play *play, Canvas *canvas, Rect area, bool with_mode) {
    int right = right_of(area) - 1;
    if (host_setting(play->host, SETTING_CLOCK)) {
        bool stopped = play->host->unfocused || play->paused;
        Style style = {.ink = stopped ? INK_DIM : INK_TEXT, .click = click_key('p')};
        right = canvas_right(canvas, right, area.y, style,
                             clock_label(play->game->facts.elapsed_ms).text) -
                1;
    }
    if (session_save_error(&play->host->session) != 0) {
        return canvas_right(canvas, right, area.y, (Style){.ground = GROUND_REMOVE},
                            _(" NOT SAVED ")) -
               1;
    }
    if (with_mode) {
        bool usual = play->tools.mode == MODE_DIGITS;
        SCOPED Buffer mode = {0};
        buffer_print(&mode, " %s ", mode_name(play->tools.mode));
        Style style = {usual ? INK_DIM : INK_STRONG, usual ? GROUND_NONE : GROUND_CURSOR,
                       click_key('n')};
        right = canvas_right(canvas, right, area.y, style, buffer_text(&mode)) - 1;
    } else if (is_playing(play)) {
        Name cell = cell_name(play->game->cursor);
        right = canvas_right(canvas, right - 1, area.y, inked(INK_DIM), cell.text) - 1;
    }
    int depth = game_trial_depth(play->game);
    if (depth > 0) {
        SCOPED Buffer trial = {0};
        buffer_print(&trial, _("Trial %d"), depth);
        Style style = {.ink = INK_TRIAL, .click = click_key('g')};
        right = canvas_right(canvas, right - !with_mode, area.y, style, buffer_text(&trial)) - 1;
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

Rect play_draw(Play *play, Canvas *canvas) {
    BoardLayout layout = board_layout(canvas);
    Board board = board_in(&layout, &play->game->position);
    board.clickable = true;
    play_draw_board(play, canvas, &board);
    bool shows_mode = play_draw_panel(play, &layout, canvas);
    draw_header(play, &layout, canvas, is_playing(play) && !shows_mode);
    play_draw_legend(play, canvas, layout.legend);
    return layout.stage;
}
