/* Draws the watch screen: the header, the tabs, the counters and the keys, around the views. */
#include "core/language.h"
#include "watch.h"

enum {
    GAP = 2,
    LEAST_WIDTH_WITH_NAME = 64,  /* for the program's name in the header */
    LEAST_WIDTH_WITH_STEPS = 30, /* for a lane's count of steps */
    LEAST_TITLE_WIDTH = 12,
    AMPLE_TEXT_ROOM = 320, /* in characters: a reason and a lesson */
};

static void describe_subject(const Playback *playback, bool brief, Buffer *text) {
    if (playback->replay != NULL) {
        buffer_add(text, brief ? _("trace") : _("watch: a trace"));
    } else if (!playback_is_race(playback)) {
        buffer_print(text, brief ? "%s" : _("watch: %s"),
                     strategy_name(playback_strategy(playback, 0)));
    } else if (brief) {
        buffer_add(text, _("race"));
    } else {
        buffer_print(text, _("watch: %s vs %s"), strategy_name(playback_strategy(playback, 0)),
                     strategy_name(playback_strategy(playback, 1)));
    }
}

static void describe_title(const Watch *watch, Buffer *text) {
    const Lesson *lesson = &watch->lesson;
    if (lesson->title[0] != '\0' && watch_follows_lesson(watch)) {
        buffer_add(text, lesson_title(lesson));
    } else if (lesson->number > 0) {
        buffer_print(text, _("The puzzle of lesson %d"), lesson->number);
    } else {
        buffer_add(text, title_shown(watch->title.text).text);
    }
}

/* The step and the speed, at the right of the header. Returns the x where they start. */
static int draw_progress(const Playback *playback, Canvas *canvas, Rect row) {
    const char *const modes[] = {[PLAYBACK_PAUSED] = _("paused"),
                                 [PLAYBACK_RUNNING] = _("running"),
                                 [PLAYBACK_JUMPING] = _("jumping")};
    const char *mode = modes[playback->mode];
    SCOPED Buffer step = {0};
    SCOPED Buffer with_speed = {0};
    buffer_print(&step, playback->replay != NULL ? _("line %s") : _("step %s"),
                 number_with_commas(playback_step(playback)).text);
    buffer_print(&with_speed, playback->speed == FULL_SPEED ? _("%s full speed") : _("%s %s/s"),
                 mode, number_with_commas(playback->speed).text);
    int width = text_columns(buffer_text(&step)) + GAP + text_columns(buffer_text(&with_speed));
    Style style = key_button(playback->mode == PLAYBACK_PAUSED ? INK_DIM : INK_GOOD, ' ');
    int x = canvas_right(canvas, right_of(row), row.y, style,
                         width <= row.width ? buffer_text(&with_speed) : mode);
    return canvas_right(canvas, x - GAP, row.y, key_button(INK_STRONG, 'g'), buffer_text(&step));
}

static void draw_header(const Watch *watch, Canvas *canvas, Rect row) {
    bool brief = row.width < LEAST_WIDTH_WITH_NAME;
    SCOPED Buffer subject = {0};
    describe_subject(&watch->playback, brief, &subject);
    int x = GAP +
            (brief ? canvas_text(canvas, row.x + 1, row.y, inked(INK_ACCENT), buffer_text(&subject))
                   : draw_title(canvas, row, buffer_text(&subject)));
    Rect rest = {x, row.y, right_of(row) - 1 - x, 1};
    int room = draw_progress(&watch->playback, canvas, rest) - GAP - x;
    SCOPED Buffer title = {0};
    describe_title(watch, &title);
    if (room >= smaller(text_columns(buffer_text(&title)), LEAST_TITLE_WIDTH)) {
        canvas_clip(canvas, x, row.y, room, inked(INK_DIM), buffer_text(&title));
    }
}

/* If the tabs do not all fit, only the chosen one is drawn, between arrows. Returns what is left of
 * the row. */
static Rect draw_tabs(const WatchLayout *layout, Canvas *canvas) {
    const char *const names[VIEW_COUNT] = {_("Board"), _("Code"), _("Tree"), _("Heat"),
                                           _("Candidates")};
    Rect row = layout->tabs;
    int width = 0;
    for (WatchView view = layout->first_view; view <= layout->last_view; view++) {
        width += text_columns(names[view]) + 2;
    }
    int x = row.x;
    if (width > row.width) {
        x = canvas_text(canvas, x, row.y, key_button(INK_DIM, BACK_TAB_KEY), "‹ ");
        x = canvas_text(canvas, x, row.y, key_button(INK_ACCENT, TAB_KEY), names[layout->view]);
        x = canvas_text(canvas, x, row.y, key_button(INK_DIM, TAB_KEY), " ›");
    } else {
        for (WatchView view = layout->first_view; view <= layout->last_view; view++) {
            x = draw_tab(canvas, x, row.y, (int)view, view == layout->view, names[view]);
        }
    }
    return (Rect){x + GAP, row.y, right_of(row) - x - GAP, 1};
}

typedef struct {
    const char *name;
    uint64_t value;
    int rank; /* from 1; 0 is never shown */
} ShownCounter;

static int counter_width(ShownCounter counter) {
    return text_columns(counter.name) + 1 + text_columns(number_with_commas(counter.value).text);
}

/* Draws the counters in their order, leaving out the highest ranks until the rest fit. */
static void draw_ranked(const ShownCounter *counters, int count, Canvas *canvas, Rect row) {
    int ranks = 0; /* how many fit */
    for (int width = -GAP; ranks < count; ranks++) {
        for (int i = 0; i < count; i++) {
            width += counters[i].rank == ranks + 1 ? counter_width(counters[i]) + GAP : 0;
        }
        if (width > row.width) {
            break;
        }
    }
    for (int i = 0, x = row.x; i < count; i++) {
        if (counters[i].rank > 0 && counters[i].rank <= ranks) {
            x = canvas_print(canvas, x, row.y, inked(INK_DIM), "%s ", counters[i].name);
            x = GAP + canvas_text(canvas, x, row.y, inked(INK_STRONG),
                                  number_with_commas(counters[i].value).text);
        }
    }
}

static void draw_counters(const Scene *scene, Canvas *canvas, Rect row) {
    const SearchCounters *counts = &scene->moment->counters;
    bool forces = scene->trace != NULL ? counts->forced > 0 : scene->strategy >= STRATEGY_PROPAGATE;
    const ShownCounter counters[] = {{_("tried"), counts->rejected + counts->placed, 5},
                                     {_("placed"), counts->placed, 1},
                                     {_("retreats"), counts->retreats, 2},
                                     {_("forced"), counts->forced, forces ? 3 : 0},
                                     {_("depth"), (uint64_t)scene->depth, 4}};
    draw_ranked(counters, COUNT_OF(counters), canvas, row);
}

static void draw_lane_name(const Scene *scene, bool done, Canvas *canvas, Rect row) {
    int x = canvas_text(canvas, row.x, row.y, inked(INK_ACCENT), strategy_name(scene->strategy));
    const ShownCounter steps = {_("steps"), scene->moment->counters.steps, 1};
    if (row.width >= LEAST_WIDTH_WITH_STEPS) {
        draw_ranked(&steps, 1, canvas, (Rect){x + GAP, row.y, row.width, 1});
        x += GAP + counter_width(steps);
    }
    canvas_clip(canvas, x + GAP, row.y, right_of(row) - x - GAP, inked(INK_GOOD),
                done ? C_("search", "done") : "");
}

static void draw_choosing_keys(const Watch *watch, const Scene *scene, Canvas *canvas, Rect area) {
    bool node = watch->browser.choosing;
    bool quiz = !node && !watch->picking && scene->question == QUESTION_CELL;
    const LegendEntry entries[] = {
        {true, 2, DO_LEFT, ""},
        {true, 2, DO_UP, ""},
        {true, 2, DO_DOWN, ""},
        {true, 2, DO_RIGHT, _("move")},
        {true, 1, DO_ACCEPT, node ? _("go") : (quiz ? _("answer") : _("run"))},
        {node, 1, DO_FOLD, _("fold")},
        {node, 4, DO_FOLD_ALL, _("fold all")},
        {quiz, 3, DO_RUN, _("show")},
        {quiz, 4, DO_NEXT_VIEW, _("view")},
        {quiz, 1, DO_QUIZ, _("end quiz")},
        {!quiz, 1, DO_CANCEL, _("back")},
        {true, 5, DO_HELP, _("help")},
    };
    draw_legend(canvas, area, SCOPE_WATCH, entries, COUNT_OF(entries));
}

static bool text_may_be_cut(const WatchLayout *layout) {
    return layout->text.height * layout->text.width < AMPLE_TEXT_ROOM;
}

static void draw_beginners_keys(const Watch *watch, const WatchLayout *layout, Canvas *canvas) {
    const Playback *playback = &watch->playback;
    bool done = playback_at_end(playback);
    const LegendEntry entries[] = {
        {!done, 1, DO_RIGHT, _("next line")},
        {done, 1, DO_LESSONS, _("next lesson")},
        {true, 2, DO_LEFT, C_("line by line", "back")},
        {!done, 4, DO_RUN, playback->mode == PLAYBACK_PAUSED ? _("run") : _("pause")},
        {layout->first_view == VIEW_BOARD, 2, DO_NEXT_VIEW, _("view")},
        {text_may_be_cut(layout), 3, DO_EXPLAIN, _("text")},
        {true, 1, DO_HELP, _("help")},
        {true, 3, DO_QUIT, watch->host->session.has_game ? _("back") : _("quit")},
    };
    draw_legend(canvas, layout->legend, SCOPE_WATCH, entries, COUNT_OF(entries));
}

static void draw_keys(const Watch *watch, const Scene *scene, const WatchLayout *layout,
                      Canvas *canvas) {
    if (watch->picking || watch->browser.choosing || scene->question == QUESTION_CELL) {
        draw_choosing_keys(watch, scene, canvas, layout->legend);
        return;
    }
    if (watch_is_for_beginner(watch)) {
        draw_beginners_keys(watch, layout, canvas);
        return;
    }
    const Playback *playback = &watch->playback;
    bool ours = playback->replay == NULL;
    bool solved = ours && scene->moment->last.kind == STEP_SOLVED && playback_at_end(playback);
    bool single = !playback_is_race(playback);
    bool rejects = ours ? scene->strategy == STRATEGY_PLAIN : scene->moment->counters.rejected > 0;
    bool tree = layout->tree.height > 0;
    bool goes_back = watch->host->session.has_game || watch->origin == WATCHING_DRAFT;
    const char *run = playback->mode == PLAYBACK_PAUSED ? _("run") : _("pause");
    const LegendEntry entries[] = {
        {solved && watch->origin == WATCHING_GAME, 1, DO_ACCEPT, _("take it")},
        {solved, 1, DO_NEXT_SOLUTION, _("next solution")},
        {!solved, 1, DO_RUN, watch->quiz.on ? _("show") : run},
        {true, 2, DO_LEFT, ""},
        {true, 2, DO_RIGHT, playback->by_line ? C_("of code", "line") : _("step")},
        {ours && single, 6, DO_BY_LINE, playback->by_line ? _("by step") : _("by line")},
        {true, 7, DO_FASTER, ""},
        {true, 7, DO_SLOWER, _("speed")},
        {!ours && playback->replay->illegal_line > 0, 4, DO_ILLEGAL_MOVE, _("illegal move")},
        {!solved, 8, DO_DEAD_END, _("dead end")},
        {single, 3, DO_NEXT_VIEW, _("view")},
        {tree, 4, DO_CHOOSE_NODE, _("node")},
        {tree, 6, DO_FOLD_ALL, _("fold")},
        {ours, 11, DO_STRATEGY, _("strategy")},
        {ours, 12, DO_RACE, _("race")},
        {rejects, 14, DO_REJECTS, playback->skips_rejects ? _("show rejects") : _("skip rejects")},
        {ours && single, watch->quiz.on ? 4 : 13, DO_QUIZ,
         watch->quiz.on ? _("end quiz") : _("quiz")},
        {text_may_be_cut(layout), 6, DO_EXPLAIN, _("text")},
        {true, 9, DO_LESSONS, _("lessons")},
        {true, 1, DO_HELP, _("help")},
        {true, 5, DO_QUIT, goes_back ? _("back") : _("quit")},
    };
    draw_legend(canvas, layout->legend, SCOPE_WATCH, entries, COUNT_OF(entries));
}

/* The cell that the user is choosing, or NO_CELL. */
static int cursor_of(const Watch *watch, const Scene *scene) {
    bool answering = scene->question == QUESTION_CELL && !watch->browser.choosing;
    return watch->picking || answering ? watch->picked : NO_CELL;
}

static void draw_single(Watch *watch, const Scene *scene, const WatchLayout *layout,
                        Canvas *canvas) {
    const LaneLayout *lane = &layout->lanes[0];
    Rect beside_tabs = layout->tabs.height > 0 ? draw_tabs(layout, canvas) : layout->tabs;
    if (!watch_is_for_beginner(watch)) {
        draw_counters(scene, canvas, lane->counters.height > 0 ? lane->counters : beside_tabs);
    }
    if (lane->board.height > 0) {
        draw_search_board(scene, layout, cursor_of(watch, scene), canvas, lane->board);
    }
    if (layout->stack.height > 0) {
        draw_stack(scene, canvas, layout->stack);
    }
    if (layout->code.height > 0) {
        draw_code_view(scene, canvas, layout->code);
    }
    if (layout->tree.height > 0) {
        tree_browser_follow(&watch->browser, &watch->playback);
        draw_tree_view(&watch->browser, scene, canvas, layout->tree);
    }
    if (layout->tree_heading.height > 0) {
        canvas_text(canvas, layout->tree_heading.x, layout->tree_heading.y, inked(INK_STRONG),
                    _("Tree"));
    }
    if (layout->chart.height > 0) {
        draw_chart(scene, layout, cursor_of(watch, scene), canvas);
    }
    if (lane->reason.height > 0) {
        draw_reason(scene, canvas, lane->reason);
    }
}

static void draw_race(const Watch *watch, const WatchLayout *layout, Canvas *canvas) {
    for (int index = 0; index < MOST_LANES; index++) {
        const LaneLayout *lane = &layout->lanes[index];
        Scene scene = playback_scene(&watch->playback, index, QUESTION_NONE);
        draw_lane_name(&scene, timeline_at_end(watch->playback.lanes[index]), canvas, lane->name);
        draw_search_board(&scene, layout, cursor_of(watch, &scene), canvas, lane->board);
        draw_counters(&scene, canvas, lane->counters);
        draw_reason(&scene, canvas, lane->reason);
    }
}

Rect watch_draw(void *state, Canvas *canvas) {
    Watch *watch = state;
    watch->window = (WatchWindow){canvas_size(canvas), board_shapes(canvas)};
    WatchLayout layout = watch_layout(watch);
    Scene scene = playback_scene(&watch->playback, 0, quiz_question(watch));
    watch->browser.choosing &= layout.tree.height > 0;
    Rect all = {0, 0, canvas->width, canvas->height};
    draw_header(watch, canvas, watch->reading ? first_rows(all, 1) : layout.header);
    if (watch->reading) {
        const LegendEntry back = {true, 1, DO_CANCEL, _("back")};
        draw_text_page(watch, &scene, canvas, below(first_rows(all, all.height - 1), 1));
        draw_legend(canvas, last_rows(all, 1), SCOPE_WATCH, &back, 1);
        return all;
    }
    if (playback_is_race(&watch->playback)) {
        draw_race(watch, &layout, canvas);
    } else {
        draw_single(watch, &scene, &layout, canvas);
    }
    draw_commentary(watch, &scene, &layout, canvas);
    draw_keys(watch, &scene, &layout, canvas);
    return all;
}
