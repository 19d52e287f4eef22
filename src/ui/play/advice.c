/* The keys that check the position, mend it, solve it, or open another screen to help with it. The
 * keys of hints are in hint_commands.c. */
#include "play.h"

#include "core/language.h"
#include "game/moves.h"
#include "hint/check.h"

enum { MOST_CELLS_NAMED = 20 };

static void show_wrong(Play *play, CellSet wrong) {
    SCOPED Buffer names = {0};
    buffer_cells(&names, wrong, MOST_CELLS_NAMED);
    host_say(play->host, INK_BAD,
             P_("Wrong: %s.\n⟦X⟧ erases it and keeps the rest. ⟦Enter⟧ goes back to the last right "
                "position.",
                "Wrong: %s.\n⟦X⟧ erases them and keeps the rest. ⟦Enter⟧ goes back to the last "
                "right position.",
                cells_count(wrong)),
             buffer_text(&names));
    play->wrong = wrong;
    play->check = CHECKING_SHOWN;
}

/* The digits are right, but a hint would point out a note or box marks. */
static void tell_of_annotations(Play *play, const Hint *mistake) {
    SCOPED_EXPLANATION told = explain(mistake);
    if (play->check != CHECKING_OFF) {
        host_say(play->host, INK_BAD, _("%s\n⟦H⟧ shows how to mend it."), buffer_text(&told.where));
    } else if (mistake->kind == HINT_LOST_NOTE) {
        host_say(play->host, INK_BAD,
                 _("Your digits are right, but a note is wrong.\nPress ⟦c⟧ again to see where."));
    } else {
        host_say(play->host, INK_BAD,
                 _("Your digits are right, but some box marks are wrong.\nPress ⟦c⟧ again to see "
                   "where."));
    }
    play->check = CHECKING_TOLD;
}

void play_check(Play *play) {
    const Position *position = &play->game->position;
    Check check = check_board(&position->givens, &position->board);
    hinting_close(&play->hinting);
    Position seen = play_position(play);
    Hint mistake;
    if (check.result == CHECK_OK && hint_find_mistake(&mistake, &seen)) {
        tell_of_annotations(play, &mistake);
    } else if (check.result == CHECK_OK) {
        host_say(play->host, INK_GOOD,
                 _("So far so good: this position can be finished. Cells to go: %d."),
                 CELL_COUNT - grid_filled_count(&position->board));
    } else if (check.result == CHECK_UNSOLVABLE) {
        host_say(play->host, INK_BAD, _("This puzzle has no solution, whatever you enter."));
    } else if (check.result == CHECK_WRONG && play->check != CHECKING_OFF) {
        show_wrong(play, check.wrong);
    } else if (check.result == CHECK_WRONG) {
        host_say(play->host, INK_BAD,
                 _("Something is wrong: this position cannot be finished.\nPress ⟦c⟧ again to see "
                   "where."));
        play->check = CHECKING_TOLD;
    }
}

static void erase_wrong(Play *play, bool by_name) {
    const Position *position = &play->game->position;
    /* A stray key must not give away that something is wrong. So the key works only once the player
     * knows, while the command typed by name always does. */
    if (!by_name && play->check == CHECKING_OFF && !cells_any(play->wrong) &&
        !host_setting(play->host, SETTING_FLAG_WRONG)) {
        host_say(play->host, INK_TEXT,
                 _("Check with ⟦c⟧ first. Then ⟦X⟧ erases the wrong digits."));
        return;
    }
    CellSet wrong = check_board(&position->givens, &position->board).wrong;
    if (!cells_any(wrong)) {
        host_say(play->host, INK_GOOD, _("No digit is wrong, so there is nothing to erase."));
        return;
    }
    game_erase(play->game, wrong);
    play_after_move(play);
    SCOPED Buffer names = {0};
    buffer_cells(&names, wrong, MOST_CELLS_NAMED);
    host_say(play->host, INK_GOOD, _("Erased %s. The rest is right."), buffer_text(&names));
}

void play_go_back(Play *play) {
    int undone = game_rewind_to_right(play->game);
    if (undone == 0) {
        host_say(play->host, INK_GOOD,
                 _("This position is right, so there is nothing to go back from."));
        return;
    }
    play_after_move(play);
    play->rewound_moves = undone;
    host_say(
        play->host, INK_TEXT,
        P_("Went back %d move, to the last right position. ⟦r⟧ brings it back.",
           "Went back %d moves, to the last right position. One press of ⟦r⟧ brings them all back.",
           undone),
        undone);
}

static void solve(Play *play) {
    const Position *position = &play->game->position;
    Check check = check_board(&position->givens, &position->board);
    if (check.result == CHECK_UNSOLVABLE) {
        host_say(play->host, INK_BAD, _("This puzzle has no solution."));
    } else {
        play_take_solution(play, &check.solution);
    }
}

static void open_watch(Play *play) {
    const Hinting *hinting = &play->hinting;
    WatchRoute watch = {WATCHING_GAME,
                        showing_of(&play->game->position.board, _("your position"), STRATEGY_PLAIN),
                        NULL};
    if (hinting->stage == HINTING_WHY && hinting->hint.kind == HINT_SEARCH) {
        Grid refuted = hint_refuted_board(&hinting->hint);
        watch = (WatchRoute){
            WATCHING_PUZZLE, showing_of(&refuted, _("why the hint is right"), HINT_SEARCH_STRATEGY),
            _("This is your position with the digit that the hint rules out. Every branch from "
              "here ends in a dead end, so that digit cannot be right.")};
    }
    host_open(play->host, &(Route){SCREEN_WATCH, .watch = watch});
}

bool advice_act(Play *play, Request request) {
    if (hint_act(play, request)) {
        return true;
    }
    switch (request.action) {
    case DO_PAGE_UP:
    case DO_PAGE_DOWN:
        scroll_by_request(play->hinting.stage != HINTING_OFF ? &play->hinting.reading.scroll
                                                             : &play->messages,
                          request);
        break;
    case DO_CHECK:
        play_check(play);
        break;
    case DO_ERASE_WRONG:
        erase_wrong(play, request.key == NO_KEY);
        break;
    case DO_SOLVE:
        solve(play);
        break;
    case DO_WATCH:
        open_watch(play);
        break;
    case DO_DRILL:
        open_drill(play->host, play->hinting.stage >= HINTING_WHERE ? play->hinting.hint.technique
                                                                    : TECHNIQUE_COUNT);
        break;
    case DO_REVIEW:
        result_review(play);
        break;
    default:
        return false;
    }
    return true;
}
