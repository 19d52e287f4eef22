/* The screen where the game is played. This file begins a game, and hands each command to the file
 * that carries it out. play.h lists those files. */
#include <assert.h>

#include "core/language.h"
#include "play.h"
#include "search/solve.h"

enum { RATING_PATIENCE_MS = 20 };

static void note_rating_so_far(int tenths, void *context) {
    RatingJob *rating = context;
    atomic_store(&rating->at_least, tenths);
}

static void rate(void *context, Progress *progress) {
    RatingJob *rating = context;
    rating->result = rate_puzzle(&rating->givens, progress, note_rating_so_far, rating);
}

static void collect_rating(Play *play, int patience_ms) {
    if (job_collect(&play->rating.job, patience_ms)) {
        Rating result = play->rating.result;
        atomic_store(&play->rating.at_least, result.tenths);
        play->game->facts.rating = result.lower_bound ? RATING_UNFINISHED : result.tenths;
        session_save_facts(&play->host->session);
    }
}

static void cancel_jobs(Play *play) {
    hinting_close(&play->hinting);
    job_cancel(&play->rating.job);
}

static void begin(Play *play) {
    cancel_jobs(play);
    *play = (Play){.host = play->host, .game = play->game};
    tools_put_cursor(&play->tools, play->game, play->game->cursor);
    play->offers_singles = game_singles(play->game).only_work_left;
    Verdict verdict = solve_verdict(&play->game->position.givens, NULL);
    int saved = play->game->facts.rating;
    if (verdict == VERDICT_UNIQUE && (saved == NO_RATING || saved == RATING_UNFINISHED)) {
        play->rating.givens = play->game->position.givens;
        job_start(&play->rating.job, rate, &play->rating);
        collect_rating(play, RATING_PATIENCE_MS);
    }
    if (game_is_solved(play->game)) {
        result_begin(play);
    }
    const Session *session = &play->host->session;
    if (session_is_open_elsewhere(session)) {
        host_say(
            play->host, INK_NOTICE,
            _("This game is also open elsewhere. Your moves here are kept as a separate game."));
    } else if (verdict == VERDICT_MULTIPLE) {
        host_say(play->host, INK_NOTICE,
                 _("This puzzle has several solutions. Any of them counts."));
    }
}

/* Digit-first mode is both a tool and a setting. These two keep them in step. */
static void load_digit_first(void *state) {
    Play *play = state;
    play->tools.digit_first = host_setting(play->host, SETTING_DIGIT_FIRST);
}

static void save_digit_first(Play *play) {
    if (play->tools.digit_first != host_setting(play->host, SETTING_DIGIT_FIRST)) {
        host_set(play->host, SETTING_DIGIT_FIRST, play->tools.digit_first);
    }
}

static void open_play(void *state, Host *host, const Route *route) {
    assert(host->session.has_game);
    Play *play = state;
    play->host = host;
    play->game = &host->session.game;
    PlayIntent intent = route->play.intent;
    if (intent == PLAY_TAKE_SOLUTION) {
        play_take_solution(play, &route->play.solution);
    } else if (intent != PLAY_CONTINUE) {
        begin(play);
    }
    if (intent == PLAY_BEGIN_WITH_CHECK) {
        play_check(play);
    } else if (intent == PLAY_BEGIN_WITH_HINT) {
        play_hint(play);
    }
    load_digit_first(play);
}

static void new_game(Play *play, const char *level_text) {
    Level level = LEVEL_EASY;
    if (level_text == NULL) {
        host_show(play->host, SCREEN_MAIN_MENU);
    } else if (level_from_name(level_text, &level)) {
        open_new_puzzle(play->host, level);
    } else {
        host_say(play->host, INK_BAD, _("There is no level \"%s\". They run from easy to extreme."),
                 level_text);
    }
}

/* Once a daily puzzle is solved, a plain copy takes its line to share in place of the position. */
static void share(Play *play, Request request) {
    bool is_plain_copy = request.action == DO_COPY && request.argument == NULL;
    if (!is_plain_copy || !result_share(play)) {
        Position position = play_position(play);
        share_position(play->host, request, &position, play->game->facts.title);
    }
}

static void keep_digit_lit(Play *play, int digit) {
    play->tools.chosen_digit = digit;
    play->tools.digit_kept = digit != 0;
    if (digit == 0) {
        host_ask(play->host, DO_FIND, _("Highlight which digit? "));
    }
}

/* The commands that need the board in view. */
static void act_on_board(Play *play, Request request) {
    Tools *tools = &play->tools;
    if (advice_act(play, request) || tools_switch(tools, play->game, request) ||
        moves_act(play, request)) {
        return;
    }
    switch (request.action) {
    case DO_FIND:
        keep_digit_lit(play, request.value);
        break;
    case DO_ACCEPT:
        /* Going back would give away that something is wrong. So Enter does that only after a
         * check, though the command by name always does. */
        if (play->check == CHECKING_SHOWN || request.key == NO_KEY) {
            play_go_back(play);
        } else if (tools->digit_first) {
            play_use_chosen_digit(play);
        }
        break;
    case DO_PAUSE:
        play->paused = !game_is_solved(play->game);
        session_save_facts(&play->host->session);
        break;
    case DO_CANCEL:
        if (play->hinting.stage == HINTING_OFF && play->check == CHECKING_OFF) {
            tools_cancel(tools);
        }
        hinting_close(&play->hinting);
        play->check = CHECKING_OFF;
        break;
    default:
        tools_move_cursor(tools, play->game, request);
        if (request.action == DO_CELL && tools->digit_first && !tools->selecting) {
            play_use_chosen_digit(play);
        }
        break;
    }
}

static bool ends_pause(Request request) {
    Action action = request.action;
    return action == DO_PAUSE || action == DO_CANCEL || action == DO_ACCEPT || action == DO_CELL ||
           request.key == ' ';
}

/* The commands here leave the board alone, so they work during a pause too. */
static void act_on_game(Play *play, Request request) {
    switch (request.action) {
    case DO_DAILY:
        host_show(play->host, SCREEN_DAILY_MENU);
        break;
    case DO_NEW:
        new_game(play, request.argument);
        break;
    case DO_OPEN:
        open_by_name(play->host, request.argument);
        break;
    case DO_EDIT:
        host_show(play->host, SCREEN_EDITOR);
        break;
    case DO_COPY:
    case DO_WRITE:
    case DO_PRINT:
        share(play, request);
        break;
    case DO_STATISTICS:
        host_show(play->host, SCREEN_STATISTICS);
        break;
    case DO_SETTINGS:
        host_show(play->host, SCREEN_SETTINGS_MENU);
        break;
    case DO_QUIT:
        host_go(play->host, GO_QUIT);
        break;
    default:
        if (!play->paused) {
            act_on_board(play, request);
            save_digit_first(play);
        } else if (ends_pause(request)) {
            play->paused = false;
        }
        break;
    }
}

static void act(void *state, Request request) {
    Play *play = state;
    if (!play_trial_act(play, request)) {
        act_on_game(play, request);
    }
    if (host_has_message(play->host) && !request_pages(request)) {
        play->messages.first_line = 0; /* a new message is shown from its start */
    }
}

static void tick(void *state) {
    Play *play = state;
    play_collect_hint(play, false);
    /* The question about a trial is a message, and lapses if the app clears it, as for the help. */
    play->asks_about_trial &= host_has_message(play->host);
    collect_rating(play, 0);
}

static int wait_for_tick(const void *state) {
    const Play *play = state;
    return play->host->now < play->result.celebration_end ? FRAME_MS : WAIT_FOREVER;
}

static Job *job_of(void *state) {
    Play *play = state;
    return play->hinting.job.active ? &play->hinting.job : &play->rating.job;
}

static bool runs_clock(const void *state) {
    return play_is_under_way(state);
}

static void finish(void *state, Buffer *farewell) {
    result_farewell(state, farewell);
    cancel_jobs(state);
}

const Screen PLAY_SCREEN = {
    .state_size = sizeof(Play),
    .scope = SCOPE_PLAY,
    .scrolls_message = true,
    .open = open_play,
    .act = act,
    .draw = play_draw,
    .tick = tick,
    .wait = wait_for_tick,
    .job = job_of,
    .runs_clock = runs_clock,
    .resume = load_digit_first,
    .finish = finish,
};
