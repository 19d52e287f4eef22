/* The key that starts a trial, and the question that ends one. */
#include "play.h"

#include "core/language.h"

static void start(Play *play) {
    if (game_start_trial(play->game)) {
        play_after_move(play);
        host_say(play->host, INK_TEXT,
                 _("The position is marked. Try a digit, and see where it leads. ⟦g⟧ ends the "
                   "trial."));
    } else if (!game_is_solved(play->game)) {
        host_say(play->host, INK_NOTICE, _("Trials go only %d deep."), DEEPEST_TRIAL);
    }
}

static void ask(Play *play) {
    Candidate guess = game_trial_guess(play->game);
    SCOPED Buffer text = {0};
    if (guess.digit != 0) {
        buffer_sentence(&text, _("You tried %d in %s."), guess.digit, cell_name(guess.cell).text);
    }
    buffer_sentence(&text, _("⟦Enter⟧ keeps it, and ⟦u⟧ goes back. ⟦g⟧ starts a trial within."));
    host_say(play->host, INK_NOTICE, "%s", buffer_text(&text));
    hinting_close(&play->hinting);
    play->check = CHECKING_OFF;
    play->asks_about_trial = true;
}

static void keep(Play *play) {
    if (game_keep_trial(play->game)) {
        play_after_move(play);
        host_say(play->host, INK_TEXT,
                 game_trial_depth(play->game) > 0 ? _("Kept, as part of the trial around it.")
                                                  : _("Kept."));
    }
}

/* The cursor returns to the guess, where the player will try the next digit, as the search does. */
static void go_back(Play *play) {
    Candidate guess = game_trial_guess(play->game);
    if (!game_go_back_from_trial(play->game)) {
        return;
    }
    if (guess.digit != 0) {
        tools_put_cursor(&play->tools, play->game, guess.cell);
        host_say(play->host, INK_TEXT, _("Back to before you tried %d in %s."), guess.digit,
                 cell_name(guess.cell).text);
    } else {
        host_say(play->host, INK_TEXT, _("Back to the marked position."));
    }
    play_after_move(play);
}

/* Returns false if the command is no answer to the question. It then has its usual effect. */
static bool answer(Play *play, Request request) {
    if (request.action == DO_ACCEPT) {
        keep(play);
    } else if (request.action == DO_UNDO || request.key == BACKSPACE_KEY) {
        go_back(play);
    } else if (request.action == DO_TRIAL) {
        start(play);
    } else {
        return request.action == DO_CANCEL;
    }
    return true;
}

bool play_trial_act(Play *play, Request request) {
    if (play->asks_about_trial && !request_pages(request)) {
        play->asks_about_trial = false;
        return answer(play, request);
    }
    if (request.action != DO_TRIAL || play->paused) {
        return false;
    }
    if (game_trial_depth(play->game) == 0) {
        start(play);
    } else {
        ask(play);
    }
    return true;
}
