/* The review: a replay of a finished game, with its mistakes and long waits marked. */
#include "game/review.h"
#include "core/language.h"
#include "explain/explanation.h"
#include "game/labels.h"
#include "game/moves.h"
#include "hint/hint.h"
#include "ui/draw/board.h"
#include "ui/screen/screen.h"

/* The step that was there to be found during a wait. */
typedef struct {
    Job job;
    bool found;
    Position position;
    DigitSet ruled_out[CELL_COUNT];
    Hint hint;
} MissedStep;

typedef struct {
    Host *host;
    Game game; /* a copy */
    Review review;
    int shown; /* the index of the moment */
    Game then; /* the game at that moment; it borrows the history of `game` */
    bool running;
    int64_t next_move_at;
    MissedStep missed;
} GameReplay;

enum { MOVE_MS = 250, MARKED_MOMENT_MS = 1500, STEP_PATIENCE_MS = 100, PAGE_MOVES = 10 };

static const ReviewMoment *replay_moment(const GameReplay *replay) {
    return &replay->review.moments[replay->shown];
}

static void find_missed_step(void *context, Progress *progress) {
    MissedStep *missed = context;
    hint_find(&missed->hint, &missed->position, missed->ruled_out, progress);
}

static void look_for_missed_step(GameReplay *replay) {
    MissedStep *missed = &replay->missed;
    missed->position = game_view(&replay->then, host_setting(replay->host, SETTING_AUTO_NOTES));
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        missed->ruled_out[cell] = replay->then.cells[cell].ruled_out;
    }
    job_start(&missed->job, find_missed_step, missed);
    missed->found = job_collect(&missed->job, STEP_PATIENCE_MS);
}

static void show(GameReplay *replay, int index) {
    job_cancel(&replay->missed.job);
    replay->missed.found = false;
    replay->shown = clamped(index, 0, replay->review.count - 1);
    const ReviewMoment *moment = replay_moment(replay);
    replay->then = game_as_of(&replay->then, moment->changes);
    replay->next_move_at =
        replay->host->now + (moment_is_marked(moment) ? MARKED_MOMENT_MS : MOVE_MS);
    if (moment->kind == MOMENT_WAIT) {
        look_for_missed_step(replay);
    }
}

/* The next mistake or wait in that direction, going round at the ends. If the game has none, it is
 * the moment that is shown. */
static int next_marked(const GameReplay *replay, int direction) {
    int count = replay->review.count;
    for (int distance = 1; distance < count; distance++) {
        int index = wrapped(replay->shown + direction * distance, count);
        if (moment_is_marked(&replay->review.moments[index])) {
            return index;
        }
    }
    return replay->shown;
}

static void open_replay(void *state, Host *host, const Route *route) {
    GameReplay *replay = state;
    *replay = (GameReplay){.host = host};
    if (session_read_game(&host->session, &route->review, &replay->game)) {
        replay->review = review_of(&replay->game);
    }
    if (replay->review.count == 0) {
        host_say(host, INK_BAD, _("That game cannot be read."));
        host_go(host, GO_BACK);
        return;
    }
    replay->then = replay->game;
    show(replay, 0);
}

static void run_or_pause(GameReplay *replay) {
    replay->running = !replay->running;
    if (replay->running) {
        show(replay, (replay->shown + 1) % replay->review.count);
    }
}

/* A hint that points out a mistake has no technique, and so no drill. */
static bool has_drill(const MissedStep *missed) {
    return missed->found && missed->hint.technique != TECHNIQUE_COUNT;
}

static void open_missed_step(GameReplay *replay, bool as_drill) {
    const MissedStep *missed = &replay->missed;
    if (as_drill && has_drill(missed)) {
        open_drill(replay->host, missed->hint.technique);
    } else if (!as_drill && missed->found) {
        host_open(replay->host,
                  &(Route){SCREEN_HINT_PAGE, .hint_page = {.hint = &missed->hint,
                                                           .heading = _("Where you waited"),
                                                           .position = missed->position,
                                                           .offers_drill = has_drill(missed)}});
    }
}

/* The last move that changed the cell's digit. For a given, it is the moment that is shown. */
static int last_move_in(const GameReplay *replay, int cell) {
    for (int index = replay->review.count - 1; index > 0; index--) {
        const ReviewMoment *moment = &replay->review.moments[index];
        if (moment->entry.digit != 0 && cells_has(moment->cells, cell)) {
            return index;
        }
    }
    return replay->shown;
}

/* The moment that the command goes to. */
static int destination(const GameReplay *replay, Request request) {
    switch (request.action) {
    case DO_LEFT:
    case DO_RIGHT:
        return replay->shown + (request.action == DO_RIGHT ? 1 : -1);
    case DO_UP:
    case DO_DOWN:
        return next_marked(replay, request.action == DO_DOWN ? 1 : -1);
    case DO_CELL:
        return last_move_in(replay, request.value);
    default:
        return row_requested(replay->shown, replay->review.count, PAGE_MOVES, request);
    }
}

static void act(void *state, Request request) {
    GameReplay *replay = state;
    bool on_wait = replay_moment(replay)->kind == MOMENT_WAIT;
    if (request.action == DO_RUN || (request.action == DO_ACCEPT && !on_wait)) {
        run_or_pause(replay);
        return;
    }
    replay->running = false;
    if (request.action == DO_ACCEPT || request.action == DO_DRILL) {
        open_missed_step(replay, request.action == DO_DRILL);
    } else if (!host_leave(replay->host, request.action)) {
        show(replay, destination(replay, request));
    }
}

static void tick(void *state) {
    GameReplay *replay = state;
    replay->missed.found |= job_collect(&replay->missed.job, 0);
    if (replay->running && replay->host->now >= replay->next_move_at) {
        show(replay, replay->shown + 1);
        replay->running = replay->shown < replay->review.count - 1;
    }
}

static int wait_for_tick(const void *state) {
    const GameReplay *replay = state;
    return replay->running ? larger((int)(replay->next_move_at - replay->host->now), 0)
                           : WAIT_FOREVER;
}

static Job *job_of(void *state) {
    return &((GameReplay *)state)->missed.job;
}

static void close_replay(void *state) {
    GameReplay *replay = state;
    job_cancel(&replay->missed.job);
    review_free(&replay->review);
    game_free(&replay->game);
}

/* Drawing */

static const char *const MOVE_SENTENCES[MOVE_KIND_COUNT] = {
    [MOVE_LOAD] = N_("This position came with the puzzle."),
    [MOVE_ERASE] = N_("You erased."),
    [MOVE_NOTE] = N_("You changed a note."),
    [MOVE_FILL] = N_("You filled in the notes."),
    [MOVE_HINT] = N_("You took a hint."),
    [MOVE_SOLVE] = N_("The program solved the rest."),
    [MOVE_RESTART] = N_("You restarted."),
    [MOVE_BOX_MARK] = N_("You changed a box mark."),
    [MOVE_PAINT] = N_("You changed a colour."),
    [MOVE_SINGLES] = N_("You had the singles filled in."),
    [MOVE_TRY] = N_("You started a trial."),
    [MOVE_KEEP] = N_("You kept the trial."),
    [MOVE_GO_BACK] = N_("You went back from the trial."),
};

static Label seconds_label(int seconds) {
    return clock_label(INT64_C(1000) * seconds);
}

static Ink ink_of(const ReviewMoment *moment) {
    if (!moment_is_marked(moment)) {
        return INK_TEXT;
    }
    return moment->kind == MOMENT_WAIT ? INK_NOTICE : INK_BAD;
}

static uint32_t sign_of(const ReviewMoment *moment) {
    return moment->kind == MOMENT_WAIT ? U'•' : U'✗';
}

static void describe_wait(Buffer *text, const ReviewMoment *moment, const MissedStep *missed) {
    buffer_sentence(text, _("You waited %s."), seconds_label(moment->seconds).text);
    if (has_drill(missed)) {
        buffer_sentence(text, _("The step there: %s. ⟦Enter⟧ shows it."),
                        hint_title(&missed->hint));
    } else if (missed->found) {
        buffer_sentence(text, _("⟦Enter⟧ shows what a hint would have said."));
    }
}

static void describe_moment(Buffer *text, const GameReplay *replay) {
    const ReviewMoment *moment = replay_moment(replay);
    int digit = moment->entry.digit;
    Name cell = cell_name(moment->entry.cell);
    switch (moment->kind) {
    case MOMENT_START:
        buffer_sentence(text, "%s",
                        review_label(replay->review.mistakes, replay->review.waits).text);
        buffer_sentence(text, _("⟦Enter⟧ replays the game."));
        break;
    case MOMENT_WAIT:
        describe_wait(text, moment, &replay->missed);
        break;
    case MOMENT_UNDONE_MISTAKE:
        buffer_sentence(text, _("%d in %s was wrong, and you undid it."), digit, cell.text);
        break;
    case MOMENT_MISTAKE:
        buffer_sentence(text, _("%d in %s was wrong."), digit, cell.text);
        if (moment->seconds > 0) {
            buffer_sentence(text, _("It stayed for %s."), seconds_label(moment->seconds).text);
        }
        break;
    case MOMENT_MOVE:
        if (moment->move == MOVE_ENTER) {
            buffer_sentence(text, _("You entered %d in %s."), digit, cell.text);
        } else {
            buffer_sentence(text, "%s", _(MOVE_SENTENCES[moment->move]));
        }
        break;
    }
}

/* A moment's column on the time line. A save of version 1 has no times, so there the moves are
 * evenly spaced. */
static int column_of(const Review *review, int index, int width) {
    int64_t total = review->moments[review->count - 1].second;
    int64_t part = total > 0 ? review->moments[index].second : index;
    total = total > 0 ? total : larger(review->count - 1, 1);
    return (int)(part * (width - 1) / total);
}

static void draw_time_line(const GameReplay *replay, Canvas *canvas, Rect line) {
    const Review *review = &replay->review;
    Label now = seconds_label(replay_moment(replay)->second);
    int width =
        canvas_right(canvas, right_of(line), line.y, inked(INK_STRONG), now.text) - 1 - line.x;
    int reached = column_of(review, replay->shown, width);
    int index = 0;
    for (int column = 0; column < width; column++) {
        while (index + 1 < review->count && column_of(review, index + 1, width) <= column) {
            index++;
        }
        bool passed = column <= reached;
        Style style = {passed ? INK_ACCENT : INK_DIM, GROUND_NONE, click_action(DO_ROW, index)};
        canvas_put(canvas, line.x + column, line.y, style, passed ? U'━' : U'·');
    }
    for (int i = 0; i < review->count; i++) {
        const ReviewMoment *moment = &review->moments[i];
        if (moment_is_marked(moment)) {
            Style style = {ink_of(moment), GROUND_NONE, click_action(DO_ROW, i)};
            canvas_put(canvas, line.x + column_of(review, i, width), line.y, style,
                       sign_of(moment));
        }
    }
}

static void draw_marked_row(const GameReplay *replay, Canvas *canvas, Rect line, int index) {
    const ReviewMoment *moment = &replay->review.moments[index];
    SCOPED Buffer text = {0};
    buffer_print(&text, "%s  ", seconds_label(moment->second).text);
    if (moment->kind == MOMENT_WAIT) {
        buffer_print(&text, _("wait %s"), seconds_label(moment->seconds).text);
    } else {
        buffer_print(&text, _("%d in %s"), moment->entry.digit, cell_name(moment->entry.cell).text);
    }
    Style style = draw_list_row(canvas, line, index, index == replay->shown);
    canvas_put(canvas, line.x + 1, line.y, with_ink(style, ink_of(moment)), sign_of(moment));
    canvas_clip(canvas, line.x + 3, line.y, line.width - 3, style, buffer_text(&text));
}

/* Lists the mistakes and waits. If they do not all fit, the list scrolls along with the replay. */
static void draw_marked_list(const GameReplay *replay, Canvas *canvas, Rect area) {
    const Review *review = &replay->review;
    int passed = 0;
    for (int i = 0; i <= replay->shown; i++) {
        passed += moment_is_marked(&review->moments[i]);
    }
    int row = smaller(area.height - passed, 0); /* rows above the area are negative */
    for (int i = 0; i < review->count && row < area.height; i++) {
        bool is_marked = moment_is_marked(&review->moments[i]);
        if (is_marked && row >= 0) {
            draw_marked_row(replay, canvas, first_rows(below(area, row), 1), i);
        }
        row += is_marked;
    }
}

static void draw_panel(const GameReplay *replay, Canvas *canvas, Rect panel) {
    enum { TEXT_ROWS = 4, ROOMY_HEIGHT = 10 };
    int gap = panel.height >= ROOMY_HEIGHT;
    panel = below(panel, gap);
    draw_time_line(replay, canvas, first_rows(panel, 1));
    panel = below(panel, 1 + gap);
    SCOPED Buffer text = {0};
    describe_moment(&text, replay);
    int rows = larger(text_line_count(buffer_text(&text), panel.width), TEXT_ROWS);
    rows = smaller(rows, panel.height);
    canvas_wrap(canvas, first_rows(panel, rows), inked(ink_of(replay_moment(replay))),
                buffer_text(&text));
    draw_marked_list(replay, canvas, below(panel, rows + gap));
}

static void draw_board(const GameReplay *replay, Canvas *canvas, const BoardLayout *layout) {
    enum { MOST_LIT_CELLS = 9 };
    const ReviewMoment *moment = replay_moment(replay);
    Position position = game_view(&replay->then, host_setting(replay->host, SETTING_AUTO_NOTES));
    Board board = board_in(layout, &position);
    board.clickable = true;
    board_show_writing(&board, &replay->then, &position);
    board_show_colours(&board, &replay->then, canvas);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (cells_has(moment->cells, cell) && cells_count(moment->cells) <= MOST_LIT_CELLS) {
            board.cells[cell].ground = GROUND_CURSOR;
        }
    }
    if (moment->kind == MOMENT_MISTAKE || moment->kind == MOMENT_UNDONE_MISTAKE) {
        board.cells[moment->entry.cell] = (CellLook){.digit = moment->entry.digit,
                                                     .ink = INK_ENTRY,
                                                     .ground = GROUND_CONFLICT,
                                                     .signs = "xx"};
    }
    board_draw(&board, canvas);
}

static void draw_keys(const GameReplay *replay, Canvas *canvas, Rect area) {
    bool any_marked = replay->review.mistakes + replay->review.waits > 0;
    const LegendEntry entries[] = {
        {true, 2, DO_RUN, replay->running ? _("pause") : _("replay")},
        {true, 4, DO_LEFT, ""},
        {true, 4, DO_RIGHT, _("step")},
        {any_marked, 3, DO_DOWN, _("next mark")},
        {has_drill(&replay->missed), 5, DO_DRILL, _("drill")},
        {true, 1, DO_CANCEL, _("back")},
        {true, 6, DO_HELP, _("help")},
    };
    draw_legend(canvas, area, SCOPE_REVIEW, entries, COUNT_OF(entries));
}

static Rect draw(void *state, Canvas *canvas) {
    const GameReplay *replay = state;
    const GameFacts *facts = &replay->game.facts;
    BoardLayout layout = board_layout(canvas);
    int x = draw_title(canvas, layout.header, _("Review")) + 2;
    SCOPED Buffer subject = {0};
    buffer_print(&subject, "%s  %s", level_label(facts->rating), title_shown(facts->title).text);
    canvas_clip(canvas, x, layout.header.y, right_of(layout.header) - x, inked(INK_DIM),
                buffer_text(&subject));
    draw_board(replay, canvas, &layout);
    draw_panel(replay, canvas, layout.panel);
    draw_keys(replay, canvas, layout.legend);
    return layout.stage;
}

const Screen REVIEW_SCREEN = {
    .state_size = sizeof(GameReplay),
    .scope = SCOPE_REVIEW,
    .open = open_replay,
    .act = act,
    .draw = draw,
    .tick = tick,
    .wait = wait_for_tick,
    .job = job_of,
    .close = close_replay,
};
