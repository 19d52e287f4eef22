/* Opens the watch screen, and carries out its commands. */
#include <string.h>

#include "core/language.h"
#include "watch.h"

enum { USUAL_SPEED = 4, GAME_SPEED = 15 }; /* in steps a second */

/* `trace` is NULL for a search of ours. */
static bool load(Watch *watch, Strategy strategy, Strategy rival, const TraceFile *trace) {
    tree_browser_reset(&watch->browser);
    quiz_reset(&watch->quiz, watch->quiz.on && strategy == rival);
    bool loaded = trace != NULL ? playback_load_trace(&watch->playback, trace)
                                : playback_load(&watch->playback, strategy, rival);
    if (!loaded) {
        host_say(watch->host, INK_BAD, _("There is not enough memory to watch the search."));
    }
    return loaded;
}

static void open_watch(void *state, Host *host, const Route *route) {
    Watch *watch = state;
    const Showing *showing = &route->watch.showing;
    const Lesson *lesson = &showing->lesson;
    uint64_t usual_speed = route->watch.origin == WATCHING_PUZZLE ? USUAL_SPEED : GAME_SPEED;
    *watch = (Watch){.host = host,
                     .window.size = {USUAL_WIDTH, USUAL_HEIGHT},
                     .origin = route->watch.origin,
                     .lesson = *lesson,
                     .note = route->watch.note,
                     .playback = {.start = showing->start,
                                  .speed = lesson->speed != 0 ? lesson->speed : usual_speed,
                                  .by_line = lesson->by_line},
                     .view = lesson->by_line ? VIEW_CODE : VIEW_BOARD};
    text_print(watch->title.text, sizeof watch->title.text, "%s", showing->title);
    if (!load(watch, showing->strategy, showing->rival, showing_trace(showing))) {
        host_go(host, GO_HOME);
    }
}

/* With no text, it asks for the number. Commas, underscores and spaces may group the digits. */
static void go_to_step(Watch *watch, const char *text) {
    if (text == NULL) {
        host_ask(watch->host, DO_GO_TO,
                 watch->playback.replay != NULL ? _("Go to line: ") : _("Go to step: "));
        return;
    }
    if (text[strspn(text, "0123456789,_ ")] != '\0' || strpbrk(text, "0123456789") == NULL) {
        host_say(watch->host, INK_BAD, _("\"%s\" is not a step number."), text);
        return;
    }
    uint64_t step = 0;
    for (; *text != '\0'; text++) {
        if (*text >= '0' && *text <= '9') {
            step = step < UINT64_MAX / 10 ? step * 10 + (uint64_t)(*text - '0') : UINT64_MAX;
        }
    }
    playback_go_to(&watch->playback, step);
}

static void run_until_change(Watch *watch, int cell) {
    if (watch->playback.start.cells[cell] != 0) {
        host_say(watch->host, INK_NOTICE, _("%s is filled from the start, so it never changes."),
                 cell_name(cell).text);
        return;
    }
    Grid board;
    timeline_board(playback_lead(&watch->playback), &board);
    watch->picking = false;
    watch->picked = cell;
    playback_jump(&watch->playback,
                  (Goal){.kind = GOAL_CHANGE, .cell = cell, .digit = board.cells[cell]});
}

/* With no name, the user picks the cell on the board. */
static void run_until(Watch *watch, const char *name) {
    if (name == NULL) {
        playback_pause(&watch->playback);
        watch->picking = true;
        if (watch_layout(watch).lanes[0].board.height == 0) {
            watch->view = VIEW_BOARD;
        }
        if (watch->playback.start.cells[watch->picked] != 0 &&
            grid_first_empty(&watch->playback.start) != NO_CELL) {
            watch->picked = grid_first_empty(&watch->playback.start);
        }
        return;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        if (strcmp(name, cell_name(cell).text) == 0) {
            run_until_change(watch, cell);
            return;
        }
    }
    host_say(watch->host, INK_BAD, _("\"%s\" is not a cell. Write one like r1c3."), name);
}

/* Takes every request while the user picks a cell to run until. */
static void pick_cell(Watch *watch, Request request) {
    watch->picked = cell_requested(watch->picked, request);
    if (request.action == DO_ACCEPT || request.action == DO_UNTIL || request.action == DO_CELL) {
        run_until_change(watch, watch->picked);
    } else if (request.action == DO_CANCEL || request.action == DO_QUIT) {
        watch->picking = false;
    }
}

static void next_solution(Watch *watch) {
    Playback *playback = &watch->playback;
    for (int lane = 0; lane < playback->lane_count; lane++) {
        timeline_extend(playback->lanes[lane]);
    }
    /* A lane that ended early has to catch up with the other. */
    playback_go_to(playback, playback_step(playback));
    if (playback->mode == PLAYBACK_PAUSED) {
        playback_run(playback, watch->host->now);
    }
}

static void go_to_illegal_move(Watch *watch) {
    const Replay *replay = watch->playback.replay;
    if (replay == NULL) {
        host_say(watch->host, INK_TEXT,
                 _("Only a trace can have an illegal move. See watch --trace."));
    } else if (replay->illegal_line > 0) {
        playback_go_to(&watch->playback, replay->illegal_line);
    } else if (!replay->all_judged) {
        playback_jump_to_end(&watch->playback);
    }
}

/* The commands that move through the search. */
static void move(Watch *watch, Request request) {
    Playback *playback = &watch->playback;
    int depth = timeline_now(playback_lead(playback))->depth;
    switch (request.action) {
    case DO_RUN:
        if (playback->mode == PLAYBACK_PAUSED) {
            playback_run(playback, watch->host->now);
        } else {
            playback_pause(playback);
        }
        break;
    case DO_RIGHT:
        playback_forward(playback);
        break;
    case DO_LEFT:
        playback_back(playback);
        break;
    case DO_GO_TO:
        go_to_step(watch, request.argument);
        break;
    case DO_START:
        tree_browser_unfreeze(&watch->browser);
        playback_go_to(playback, 0);
        break;
    case DO_END:
        playback_jump_to_end(playback);
        break;
    case DO_ILLEGAL_MOVE:
        go_to_illegal_move(watch);
        break;
    case DO_FASTER:
    case DO_SLOWER:
        playback_change_speed(playback, request.action == DO_FASTER ? 1 : -1, watch->host->now);
        break;
    case DO_DEAD_END:
        playback_jump(playback, (Goal){.kind = GOAL_DEAD_END});
        break;
    case DO_OVER:
        playback_jump(playback, (Goal){.kind = GOAL_RETREAT, .depth = larger(depth, 1)});
        break;
    case DO_UNTIL:
        run_until(watch, request.argument);
        break;
    case DO_NEXT_SOLUTION:
        next_solution(watch);
        break;
    case DO_CANCEL:
        tree_browser_unfreeze(&watch->browser);
        playback_pause(playback);
        break;
    default:
        break;
    }
}

/* Takes the strategy that the request names, or else the next one. If it is the rival's, the two
 * change places. A rival that is the same as the strategy ends the race. */
static void change_strategy(Watch *watch, Request request) {
    bool racing = playback_is_race(&watch->playback);
    Strategy strategy = playback_strategy(&watch->playback, 0);
    Strategy rival = racing ? playback_strategy(&watch->playback, 1) : strategy;
    Strategy chosen = ((request.action == DO_RACE ? rival : strategy) + 1) % STRATEGY_COUNT;
    if (request.argument != NULL && !strategy_from_name(request.argument, &chosen)) {
        host_say(watch->host, INK_BAD,
                 _("There is no strategy \"%s\": try plain, mrv, propagate or fast."),
                 request.argument);
    } else if (request.action == DO_RACE) {
        load(watch, strategy, chosen, NULL);
    } else if (racing) {
        load(watch, chosen, chosen == rival ? strategy : rival, NULL);
    } else {
        load(watch, chosen, chosen, NULL);
    }
}

/* For a command that needs one search. In a race it gives the refusal, and returns false. */
static bool has_one_search(Watch *watch, const char *refusal) {
    if (playback_is_race(&watch->playback)) {
        host_say(watch->host, INK_TEXT, "%s", refusal);
    }
    return !playback_is_race(&watch->playback);
}

static void act_on_strategy(Watch *watch, Request request) {
    if (watch->playback.replay != NULL) {
        host_say(watch->host, INK_TEXT,
                 _("A trace has only its own moves. Strategies, races and the quiz need watch "
                   "without --trace."));
    } else if (request.action != DO_QUIZ) {
        change_strategy(watch, request);
    } else if (has_one_search(watch,
                              _("A quiz needs one search. Press ⟦v⟧ until the race is over."))) {
        quiz_toggle(watch);
    }
}

static bool allows_views(Watch *watch) {
    return has_one_search(watch,
                          _("The other views need one search. Press ⟦v⟧ until the race is over."));
}

static void toggle_by_line(Watch *watch) {
    Playback *playback = &watch->playback;
    if (playback->replay != NULL) {
        host_say(watch->host, INK_TEXT, _("A trace has only its moves, and no code to run."));
    } else if (has_one_search(
                   watch, _("Line by line needs one search. Press ⟦v⟧ until the race is over."))) {
        quiz_reset(&watch->quiz, false);
        playback_set_by_line(playback, !playback->by_line);
        if (playback->by_line && watch_layout(watch).code.height == 0) {
            watch->view = VIEW_CODE;
        }
    }
}

static void change_view(Watch *watch, int direction) {
    WatchLayout layout = watch_layout(watch);
    int first = (int)layout.first_view;
    int count = (int)layout.last_view + 1 - first;
    watch->view = (WatchView)(first + wrapped((int)layout.view - first + direction, count));
}

/* Returns whether the request was for the tree. */
static bool browse_tree(Watch *watch, Request request) {
    if (watch_layout(watch).tree.height == 0) {
        /* The keys that serve only the tree bring it into view. */
        Action action = request.action;
        if (action != DO_CHOOSE_NODE && action != DO_FOLD && action != DO_FOLD_ALL) {
            return false;
        }
        if (!allows_views(watch)) {
            return true;
        }
        watch->view = VIEW_TREE;
    }
    bool taken = tree_browser_act(watch, request);
    if (taken && watch->quiz.on) {
        /* A frozen tree shows later steps, which would give the quiz's answers away. */
        watch->browser.frozen_at = 0;
    }
    return taken;
}

/* A player who has seen the solution has had help, just as if they had pressed solve. */
static void note_solution_seen(Watch *watch) {
    const Playback *playback = &watch->playback;
    for (int lane = 0; lane < playback->lane_count && watch->origin == WATCHING_GAME; lane++) {
        GameFacts *facts = &watch->host->session.game.facts;
        if (!facts->helped && playback_moment(playback, lane)->counters.solutions > 0) {
            facts->helped = true;
            session_save_facts(&watch->host->session);
        }
    }
}

/* Copies a solution that is on the screen into the game that is being watched. */
static void take_solution(Watch *watch) {
    if (watch->origin != WATCHING_GAME) {
        return;
    }
    for (int lane = 0; lane < watch->playback.lane_count; lane++) {
        const Timeline *timeline = watch->playback.lanes[lane];
        if (timeline_now(timeline)->last.kind == STEP_SOLVED) {
            Route route = {SCREEN_PLAY, .play.intent = PLAY_TAKE_SOLUTION};
            timeline_board(timeline, &route.play.solution);
            host_open(watch->host, &route);
            return;
        }
    }
    host_say(watch->host, INK_TEXT,
             _("⟦Enter⟧ takes a solution into your game, once one has been found."));
}

static void act_on_screen(Watch *watch, Request request) {
    switch (request.action) {
    case DO_NEXT_VIEW:
    case DO_PREVIOUS_VIEW:
        if (allows_views(watch)) {
            change_view(watch, request.action == DO_NEXT_VIEW ? 1 : -1);
        }
        break;
    case DO_TAB:
        watch->view = (WatchView)request.value;
        break;
    case DO_EXPLAIN:
        playback_pause(&watch->playback);
        watch->reading = true;
        watch->page = (Scroll){0};
        break;
    case DO_BY_LINE:
        toggle_by_line(watch);
        break;
    case DO_REJECTS:
        if (watch->playback.by_line) {
            playback_set_by_line(&watch->playback, false);
        }
        watch->playback.skips_rejects = !watch->playback.skips_rejects;
        break;
    case DO_STRATEGY:
    case DO_RACE:
    case DO_QUIZ:
        act_on_strategy(watch, request);
        break;
    case DO_LESSONS:
        playback_pause(&watch->playback);
        host_open(watch->host, &(Route){SCREEN_LESSON_MENU,
                                        .first_lesson = watch->lesson.number % LESSON_COUNT});
        break;
    case DO_ACCEPT:
        take_solution(watch);
        break;
    case DO_QUIT:
        host_go(watch->host, watch->origin == WATCHING_DRAFT ? GO_BACK : GO_OUT);
        break;
    default:
        move(watch, request);
        break;
    }
}

static void act(void *state, Request request) {
    Watch *watch = state;
    note_solution_seen(watch);
    if (watch->reading) {
        watch->reading = scroll_by_key(&watch->page, request.key);
    } else if (watch->picking) {
        pick_cell(watch, request);
    } else {
        /* While the user chooses a node, the arrows and Enter are not answers to the quiz. */
        bool for_quiz = !watch->browser.choosing && quiz_act(watch, request);
        if (!for_quiz && !browse_tree(watch, request)) {
            act_on_screen(watch, request);
        }
    }
}

static void tick(void *state) {
    Watch *watch = state;
    playback_tick(&watch->playback, watch->host->now);
    note_solution_seen(watch);
}

static int wait_for_step(const void *state) {
    const Watch *watch = state;
    return playback_wait(&watch->playback, watch->host->now);
}

static void close_watch(void *state) {
    Watch *watch = state;
    tree_browser_reset(&watch->browser);
    quiz_reset(&watch->quiz, false);
    playback_free(&watch->playback);
}

const Screen WATCH_SCREEN = {
    .state_size = sizeof(Watch),
    .scope = SCOPE_WATCH,
    .open = open_watch,
    .act = act,
    .draw = watch_draw,
    .tick = tick,
    .wait = wait_for_step,
    .close = close_watch,
};
