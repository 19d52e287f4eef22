/* The screen where a topic of the course is drilled. It shows one position after another, and the
 * player answers by removing a note or placing a digit. The part `train` makes the positions and
 * judges the answers; this file keeps the score and draws. */
#include <string.h>

#include "core/language.h"
#include "core/rng.h"
#include "storage/course.h"
#include "train/drill.h"
#include "ui/draw/hint_view.h"
#include "ui/screen/screen.h"

typedef enum {
    DRILL_ASKING,
    DRILL_WHERE, /* the first hint says where to look */
    DRILL_SHOWN, /* the second hint shows the step */
    DRILL_SOLVED,
} DrillStage;

typedef struct {
    Host *host;
    Course course;
    DrillRound round;
    DrillStage stage;
    bool helped;  /* by a hint, or by being told that an answer of another technique is true */
    bool counted; /* this position is in the score already */
    bool placing; /* a digit key places; otherwise it removes a note */
    DigitSet answered[CELL_COUNT]; /* the notes that right answers have removed so far */
    int cursor;
    bool clicked_cursor; /* the last click was on the cell that had the cursor already */
    int lit_digit;       /* 0 for none */
    Hint step;           /* the one that hints show, or that the player has found */
    HintReading reading;
} DrillScreen;

/* The score */

static Score score_of(const DrillScreen *screen) {
    return course_score(&screen->course, topic_name(screen->round.topic));
}

static bool is_passed(const DrillScreen *screen) {
    return score_of(screen).best_run >= topic_run_to_pass(screen->round.topic);
}

static bool is_still_to_pass(const DrillScreen *screen) {
    return screen->round.topic != TOPIC_REVIEW && !is_passed(screen);
}

static TechniqueSet missed_techniques(const DrillScreen *screen) {
    TechniqueSet missed = 0;
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        if (course_score(&screen->course, technique_name(each)).missed) {
            missed |= technique_bit(each);
        }
    }
    return missed;
}

static void record(DrillScreen *screen, const char *name, ScoreChange change) {
    course_change(&screen->course, name, change);
    session_record_drill(&screen->host->session, name, change);
}

/* A position counts once, by what happens first. In a round that does not name the technique, it
 * also counts for the technique, which puts that into the review or takes it out. */
static void count_position(DrillScreen *screen, ScoreChange change) {
    if (screen->counted) {
        return;
    }
    screen->counted = true;
    record(screen, topic_name(screen->round.topic), change);
    if (change == SCORE_MISSED) {
        round_note_miss(&screen->round);
    }
    if (!topic_is_named(screen->round.topic) && change != SCORE_HELPED) {
        record(screen, technique_name(screen->round.drill.technique),
               change == SCORE_SOLVED ? SCORE_RECALLED : SCORE_MISSED);
    }
}

/* Counts the miss, and adds what it costs to `words`. */
static void count_miss(DrillScreen *screen, Buffer *words) {
    if (!screen->counted && score_of(screen).run > 0 && is_still_to_pass(screen)) {
        buffer_sentence(words, _("Your run starts again."));
    }
    count_position(screen, SCORE_MISSED);
}

/* Positions */

static void next_position(DrillScreen *screen) {
    const Drill *drill = &screen->round.drill;
    if (!round_advance(&screen->round, missed_techniques(screen))) {
        host_go(screen->host, GO_BACK);
        host_say(screen->host, INK_GOOD, _("Nothing that you missed is left to find."));
        return;
    }
    drill_step(&screen->step, drill, NULL);
    screen->stage = DRILL_ASKING;
    screen->helped = screen->counted = false;
    memset(screen->answered, 0, sizeof screen->answered);
    screen->reading = (HintReading){.node = WHOLE_HINT};
    screen->lit_digit = 0;
    screen->cursor = grid_first_empty(&drill->position.board);
    /* The player starts by removing notes, except for a single or a BUG that gives a digit. */
    screen->placing = !drill_shows_notes(drill) ||
                      (screen->round.topic == TECHNIQUE_BUG && screen->step.target.digit != 0);
    if (screen->round.is_comeback) {
        host_say(screen->host, INK_NOTICE, _("This is a position that you missed, shuffled."));
    }
}

static void show_example(DrillScreen *screen, bool before_drill) {
    host_open(screen->host,
              &(Route){SCREEN_HINT_PAGE,
                       .hint_page = {.hint = &screen->step, .before_drill = before_drill}});
}

static void start_round(void *state, Host *host, const Route *route) {
    DrillScreen *screen = state;
    screen->host = host;
    screen->course = session_course(&host->session);
    round_start(&screen->round, route->drill, rng_fresh_seed());
    next_position(screen);
    if (topic_is_named(route->drill) && score_of(screen).tried == 0) {
        show_example(screen, true);
    }
}

/* Answers and hints */

static int answers_left(const DrillScreen *screen) {
    return screen->round.drill.answers_needed - cells_count(marked_cells(screen->answered));
}

/* Names the technique, unless the round's title has done so. */
static void reveal_technique(const DrillScreen *screen, Buffer *words) {
    if (!topic_is_named(screen->round.topic)) {
        buffer_sentence(words, _("Technique: %s."), hint_title(&screen->step));
    }
}

static void finish_position(DrillScreen *screen, DrillAnswer last, Buffer *words) {
    bool could_pass = is_still_to_pass(screen);
    bool earns_nothing = screen->helped || screen->counted;
    count_position(screen, screen->helped ? SCORE_HELPED : SCORE_SOLVED);
    screen->stage = DRILL_SOLVED;
    buffer_sentence(words, _("Right!"));
    if (earns_nothing) {
        buffer_sentence(words,
                        _("Only a position that you solve unaided at the first try counts."));
    } else if (could_pass && is_passed(screen)) {
        buffer_sentence(words, _("You have passed this drill."));
    }
    if (!drill_step(&screen->step, &screen->round.drill, &last)) {
        buffer_sentence(words, _("Here is another step that works."));
    }
    reveal_technique(screen, words);
}

static void take_right_answer(DrillScreen *screen, DrillAnswer given, Buffer *words) {
    int cell = given.candidate.cell;
    DigitSet digit = digit_bit(given.candidate.digit);
    screen->answered[cell] |=
        given.places ? digits_without(screen->round.drill.position.notes[cell], digit) : digit;
    if (screen->round.drill.answers_needed == 1 || answers_left(screen) <= 0 ||
        screen->stage == DRILL_SHOWN) {
        finish_position(screen, given, words);
    } else {
        buffer_sentence(words, _("Right so far."));
    }
}

static void answer(DrillScreen *screen, int cell, int digit) {
    DrillAnswer given = {candidate_at(cell, digit), screen->placing};
    screen->cursor = cell;
    if (screen->stage == DRILL_SOLVED) {
        host_say(screen->host, INK_TEXT, _("⟦Enter⟧ gives the next position."));
        return;
    }
    screen->reading = (HintReading){.node = WHOLE_HINT};
    SCOPED Buffer words = {0};
    Ink ink = INK_NOTICE;
    Judgement judgement = drill_judge(&screen->round.drill, given, &words);
    if (judgement == ANSWER_RIGHT) {
        take_right_answer(screen, given, &words);
        ink = INK_GOOD;
    } else if (judgement == ANSWER_WRONG) {
        count_miss(screen, &words);
        ink = INK_BAD;
    } else if (judgement == ANSWER_OTHER) {
        screen->helped = true;
    }
    host_say(screen->host, ink, "%s", buffer_text(&words));
}

static void next_hint_stage(DrillScreen *screen) {
    screen->reading = (HintReading){.node = WHOLE_HINT};
    SCOPED Buffer words = {0};
    if (screen->stage == DRILL_ASKING) {
        screen->stage = DRILL_WHERE;
        screen->helped = true;
    } else if (screen->stage == DRILL_WHERE) {
        screen->stage = DRILL_SHOWN;
        count_miss(screen, &words);
    }
    reveal_technique(screen, &words);
    host_say(screen->host, INK_NOTICE, "%s", buffer_text(&words));
}

/* In a round that does not name the technique, seeing its example or its puzzle counts as help. */
static void count_name_as_help(DrillScreen *screen) {
    screen->helped = screen->helped || !topic_is_named(screen->round.topic);
}

static void play_whole_puzzle(DrillScreen *screen) {
    count_name_as_help(screen);
    open_practice_puzzle(screen->host, screen->round.drill.technique, rng_fresh_seed());
}

static void act(void *state, Request request) {
    DrillScreen *screen = state;
    switch (request.action) {
    case DO_DIGIT:
    case DO_KEYPAD:
        answer(screen, screen->cursor, request.value);
        break;
    case DO_SLOT:
    case DO_RIGHT_CLICK:
        if (drill_shows_notes(&screen->round.drill) &&
            (request.action == DO_RIGHT_CLICK || screen->clicked_cursor)) {
            answer(screen, request.value, request.digit);
        }
        break;
    case DO_NOTES:
        if (drill_shows_notes(&screen->round.drill)) {
            screen->placing = !screen->placing;
        }
        break;
    case DO_FIND:
        screen->lit_digit = request.value;
        if (request.value == 0) {
            host_ask(screen->host, DO_FIND, _("Highlight which digit? "));
        }
        break;
    case DO_HINT:
        next_hint_stage(screen);
        break;
    case DO_EXPLAIN:
        count_name_as_help(screen);
        show_example(screen, false);
        break;
    case DO_NEXT_LINK:
    case DO_PREVIOUS_LINK:
        if (screen->stage >= DRILL_SHOWN) {
            reading_step(&screen->reading, &screen->step, request.action == DO_NEXT_LINK ? 1 : -1);
        }
        break;
    case DO_PAGE_UP:
    case DO_PAGE_DOWN:
        scroll_by_request(&screen->reading.scroll, request);
        break;
    case DO_ACCEPT:
        next_position(screen);
        break;
    case DO_NEW:
        play_whole_puzzle(screen);
        break;
    case DO_CANCEL:
    case DO_QUIT:
        host_leave(screen->host, request.action);
        break;
    default:
        screen->clicked_cursor = request.action == DO_CELL && request.value == screen->cursor;
        screen->cursor = cell_requested(screen->cursor, request);
        break;
    }
}

/* Drawing */

/* The notes that the player is shown. */
static DigitSet notes_of(const DrillScreen *screen, int cell) {
    const Drill *drill = &screen->round.drill;
    return drill_shows_notes(drill) ? drill->position.notes[cell] : 0;
}

static void draw_board(const DrillScreen *screen, const BoardLayout *layout, Canvas *canvas) {
    Board board = board_in(layout, &screen->round.drill.position);
    SCOPED_EXPLANATION told = explain(&screen->step);
    board.clickable = true;
    board.lit_digit = screen->stage < DRILL_SHOWN ? screen->lit_digit : 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellLook *look = &board.cells[cell];
        look->notes = notes_of(screen, cell);
        if (screen->stage < DRILL_SHOWN) {
            cell_light_notes(look, screen->answered[cell],
                             (NoteLook){INK_GOOD, GROUND_CHOSEN, 'x'});
        }
        if (screen->stage == DRILL_WHERE && cells_has(told.area, cell)) {
            look->ground = GROUND_AREA;
            look->badge = ':';
        }
    }
    if (screen->stage >= DRILL_SHOWN) {
        board_show_hint_reason(&board, &screen->step, screen->reading.node);
    }
    if (screen->stage != DRILL_SOLVED) {
        board_show_cursor(&board, canvas, screen->cursor);
    }
    board_draw(&board, canvas);
}

static void write_task(Buffer *task, const DrillScreen *screen) {
    if (topic_is_named(screen->round.topic)) {
        buffer_sentence(
            task, screen->placing
                      ? _("Find a cell that this technique fills, and type its digit there.")
                      : _("Find a note that this technique removes, and type it in its cell."));
    } else {
        buffer_sentence(
            task, screen->placing
                      ? _("Find a cell that some technique fills, and type its digit there.")
                      : _("Find a note that some technique removes, and type it in its cell."));
    }
    int needed = screen->round.drill.answers_needed;
    if (needed > 1) {
        buffer_sentence(task, _("There are several here, so answer in %1$d cells: %2$d to go."),
                        needed, answers_left(screen));
    }
}

static void draw_task(DrillScreen *screen, const BoardLayout *layout, Canvas *canvas, Rect area) {
    SCOPED_EXPLANATION told = explain(&screen->step);
    SCOPED Buffer task = {0};
    write_task(&task, screen);
    SCOPED Buffer notes = {0};
    DigitSet in_cursor = notes_of(screen, screen->cursor);
    if (!layout_shows_all_notes(layout) && in_cursor != 0) {
        buffer_print(&notes, "%s: %s", cell_name(screen->cursor).text, digits_name(in_cursor).text);
    }
    const Paragraph paragraphs[] = {
        {INK_DIM, buffer_text(&notes), false},
        host_message(screen->host),
        {INK_TEXT, buffer_text(screen->stage == DRILL_WHERE ? &told.where : &task), false},
    };
    draw_scrolling(&screen->reading.scroll, canvas, area, paragraphs, COUNT_OF(paragraphs));
}

/* Returns what is left of the area. */
static Rect draw_score(const DrillScreen *screen, Canvas *canvas, Rect area) {
    Topic topic = screen->round.topic;
    bool passed = topic != TOPIC_REVIEW && is_passed(screen);
    SCOPED Buffer score = {0};
    if (topic == TOPIC_REVIEW) {
        buffer_print(&score, _("Techniques left: %d"), bit_count(missed_techniques(screen)));
    } else if (passed) {
        buffer_print(&score, _("✓ Passed. In a row: %d"), score_of(screen).run);
    } else {
        buffer_print(&score, _("In a row: %d of %d"), score_of(screen).run,
                     topic_run_to_pass(topic));
    }
    return draw_paragraph(canvas, area, passed ? INK_GOOD : INK_DIM, buffer_text(&score));
}

/* Nine buttons at the foot of the area, three by three if it is tall. Returns what is left. */
static Rect draw_digit_keys(Canvas *canvas, Rect area) {
    enum { TALL_AREA = 16, WIDEST_PITCH = 8, NARROWEST_PITCH = 4, ROWS_FOR_TEXT = 4 };
    int columns = area.height >= TALL_AREA ? 3 : SIDE;
    int pitch = smaller((area.width + 1) / columns, WIDEST_PITCH);
    int rows = 2 * SIDE / columns;
    if (pitch < NARROWEST_PITCH || area.height < rows + ROWS_FOR_TEXT) {
        return area;
    }
    area.height -= rows;
    for (int i = 0; i < SIDE; i++) {
        Style style = {INK_STRONG, button_ground(canvas), click_action(DO_KEYPAD, i + 1)};
        Rect key = {area.x + i % columns * pitch, bottom_of(area) + 1 + i / columns * 2, pitch - 1,
                    1};
        canvas_fill(canvas, key, style, ' ');
        canvas_put(canvas, middle_x(key), key.y, style, (uint32_t)('1' + i));
    }
    return area;
}

static void draw_panel(DrillScreen *screen, const BoardLayout *layout, Canvas *canvas) {
    Rect area = layout->panel;
    if (!panel_is_low(area)) {
        area = draw_score(screen, canvas, area);
    }
    if (screen->stage >= DRILL_SHOWN) {
        draw_hint_text(&screen->reading, canvas, area, &screen->step, host_message(screen->host));
    } else {
        draw_task(screen, layout, canvas, draw_digit_keys(canvas, area));
    }
}

static void draw_keys(const DrillScreen *screen, Canvas *canvas, Rect area) {
    bool asking = screen->stage < DRILL_SHOWN;
    bool has_notes = drill_shows_notes(&screen->round.drill);
    SCOPED_EXPLANATION told = explain(&screen->step);
    bool has_links = !asking && told.node_count > 0;
    const LegendEntry entries[] = {
        {asking, 0, DO_DIGIT, screen->placing ? _("place") : _("remove")},
        {!asking, 0, DO_ACCEPT, _("next")},
        {asking, 2, DO_HINT, screen->stage == DRILL_WHERE ? _("show it") : _("hint")},
        {has_links, 2, DO_NEXT_LINK, _("next step")},
        {!has_links, 3, DO_EXPLAIN, _("example")},
        {asking, 4, DO_FIND, _("light")},
        {asking && has_notes, 5, DO_NOTES, screen->placing ? _("remove") : _("place")},
        {asking, 6, DO_ACCEPT, _("skip")},
        {!asking, 3, DO_CANCEL, _("back")},
        {true, 1, DO_HELP, _("help")},
        {true, 1, DO_QUIT, _("leave")},
    };
    draw_legend(canvas, area, SCOPE_DRILL, entries, COUNT_OF(entries));
}

static Rect draw(void *state, Canvas *canvas) {
    DrillScreen *screen = state;
    BoardLayout layout = board_layout(canvas);
    SCOPED Buffer title = {0};
    buffer_print(&title, _("Drill: %s"), topic_title(screen->round.topic));
    draw_title(canvas, layout.header, buffer_text(&title));
    draw_board(screen, &layout, canvas);
    draw_panel(screen, &layout, canvas);
    draw_keys(screen, canvas, layout.legend);
    return layout.stage;
}

static void close_drill(void *state) {
    round_end(&((DrillScreen *)state)->round);
}

const Screen DRILL_SCREEN = {
    .state_size = sizeof(DrillScreen),
    .scope = SCOPE_DRILL,
    .scrolls_message = true,
    .open = start_round,
    .act = act,
    .draw = draw,
    .close = close_drill,
};
