/* The screen where the game is played: beginning a game, and the commands that leave it. */
#include <assert.h>

#include "advice.h"
#include "core/language.h"
#include "play.h"
#include "search/solve.h"
#include "ui/screen/opening.h"
#include "ui/screen/sharing.h"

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
    if (session->borrowed && session->lock == LOCK_TAKEN) {
        host_say(
            play->host, INK_NOTICE,
            _("This game is also open elsewhere. Your moves here are kept as a separate game."));
    } else if (verdict == VERDICT_MULTIPLE) {
        host_say(play->host, INK_NOTICE,
                 _("This puzzle has several solutions. Any of them counts."));
    }
}

static void follow_settings(void *state) {
    Play *play = state;
    play->tools.digit_first = host_setting(play->host, SETTING_DIGIT_FIRST);
}

static void remember_way_of_entering(Play *play) {
    if (play->tools.digit_first != host_setting(play->host, SETTING_DIGIT_FIRST)) {
        play->host->settings.values[SETTING_DIGIT_FIRST] = play->tools.digit_first;
        session_save_setting(&play->host->session, SETTING_DIGIT_FIRST, play->tools.digit_first);
    }
}

static void open_play(void *state, Host *host, const Route *route) {
    assert(host->session.has_game);
    Play *play = state;
    play->host = host;
    play->game = &host->session.game;
    switch (route->play.intent) {
    case PLAY_CONTINUE:
        break;
    case PLAY_BEGIN:
        begin(play);
        break;
    case PLAY_BEGIN_WITH_CHECK:
        begin(play);
        play_check(play);
        break;
    case PLAY_BEGIN_WITH_HINT:
        begin(play);
        play_hint(play);
        break;
    case PLAY_TAKE_SOLUTION:
        play_take_solution(play, &route->play.solution);
        break;
    }
    follow_settings(play);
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

/* The commands here leave the board alone, so they work during a pause too. */
static void act(void *state, Request request) {
    Play *play = state;
    if (play_trial_act(play, request)) {
        return;
    }
    Position position = play_position(play);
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
        if (request.argument != NULL || !result_share(play)) {
            share_by_clipboard(play->host, &position, request.argument);
        }
        break;
    case DO_WRITE:
        share_by_file(play->host, &position, request.argument);
        break;
    case DO_PRINT:
        print_position(play->host, &position, play->game->facts.title, request.argument);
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
            remember_way_of_entering(play);
        } else if (request.action == DO_PAUSE || request.action == DO_CANCEL ||
                   request.action == DO_ACCEPT || request.action == DO_CELL || request.key == ' ') {
            play->paused = false;
        }
        break;
    }
}

static Rect draw(void *state, Canvas *canvas) {
    return play_draw(state, canvas);
}

static void tick(void *state) {
    Play *play = state;
    play_collect_hint(play, false);
    play_trial_tick(play);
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
    const Play *play = state;
    return !play->paused && !game_is_solved(play->game);
}

static void finish(void *state, Buffer *farewell) {
    result_farewell(state, farewell);
    cancel_jobs(state);
}

const Screen PLAY_SCREEN = {
    .state_size = sizeof(Play),
    .scope = SCOPE_PLAY,
    .open = open_play,
    .act = act,
    .draw = draw,
    .tick = tick,
    .wait = wait_for_tick,
    .job = job_of,
    .runs_clock = runs_clock,
    .resume = follow_settings,
    .finish = finish,
};
