/* What each command does to the game that is on the screen. */
#include "play.h"

#include "advice.h"
#include "core/language.h"

/* A digit key, or a click on a digit beside the board. */
static void take_digit(Play *play, Request request) {
    Tools *tools = &play->tools;
    bool clicked = request.action == DO_KEYPAD;
    if (tools->digit_first && tools->mode == MODE_COLOUR) {
        tools->colour = request.value - 1; /* while colouring, the digits are the colours */
    } else if (tools->digit_first) {
        tools->chosen_digit = request.value;
    } else if (clicked && tools->mode != MODE_COLOUR && !cells_any(tools->selection) &&
               game_is_given(play->game, play->game->cursor)) {
        /* A click beside a given can only mean "show me this digit". */
        tools->chosen_digit = request.value;
        tools->digit_kept = true;
    } else {
        play_write(play, tools->mode, request.value);
    }
}

/* In digit-first mode, a second use on the same cell takes the digit out again. */
static void use_chosen_digit(Play *play) {
    Tools *tools = &play->tools;
    const Game *game = play->game;
    int digit = tools->mode == MODE_COLOUR ? tools->colour + 1 : tools->chosen_digit;
    bool on_one_cell = !cells_any(tools->selection) && tools->mode != MODE_COLOUR;
    if (on_one_cell && game_is_given(game, game->cursor)) {
        tools->chosen_digit = game->cells[game->cursor].digit;
    } else if (digit == 0) {
        host_say(play->host, INK_TEXT,
                 _("Choose a digit first. Then ⟦Enter⟧ or a click puts it in a cell."));
    } else if (on_one_cell && tools->mode == MODE_DIGITS &&
               game->cells[game->cursor].digit == digit) {
        play_erase(play);
    } else {
        play_write(play, tools->mode, digit);
    }
}

/* While colouring, it picks the note that colours go on, or puts that away again. */
static void take_note(Play *play, int digit) {
    Tools *tools = &play->tools;
    if (tools->mode == MODE_COLOUR) {
        tools->coloured_note = tools->coloured_note == digit ? 0 : digit;
    } else {
        play_write(play, MODE_NOTES, digit);
    }
}

static void click_slot(Play *play, Request request) {
    Tools *tools = &play->tools;
    if (request.action == DO_RIGHT_CLICK) {
        tools_move_cursor(tools, play->game, (Request){.action = DO_CELL, .value = request.value});
    } else if (!tools->clicked_cursor || tools->digit_first) {
        return;
    }
    if (tools->mode == MODE_BOX_MARKS) {
        play_write(play, MODE_BOX_MARKS, request.digit);
    } else {
        take_note(play, request.digit);
    }
}

static void keep_digit_lit(Play *play, int digit) {
    play->tools.chosen_digit = digit;
    play->tools.digit_kept = digit != 0;
    if (digit == 0) {
        host_ask(play->host, DO_FIND, _("Highlight which digit? "));
    }
}

void act_on_board(Play *play, Request request) {
    Tools *tools = &play->tools;
    if (advice_act(play, request) || tools_switch(tools, play->game, request)) {
        return;
    }
    switch (request.action) {
    case DO_KEYPAD:
    case DO_DIGIT:
        take_digit(play, request);
        break;
    case DO_NOTE:
        take_note(play, request.value);
        break;
    case DO_SLOT:
    case DO_RIGHT_CLICK:
        click_slot(play, request);
        break;
    case DO_ERASE:
        play_erase(play);
        break;
    case DO_FILL_NOTES:
        play_fill_notes(play);
        break;
    case DO_SINGLES:
        play_fill_singles(play);
        break;
    case DO_FIND:
        keep_digit_lit(play, request.value);
        break;
    case DO_UNDO:
    case DO_REDO:
        play_undo_or_redo(play, request.action == DO_REDO);
        break;
    case DO_RESTART:
        play_restart(play);
        break;
    case DO_ACCEPT:
        /* A stray Enter must not give away that something is wrong. */
        if (play->check == CHECK_SHOWN || request.key == NO_KEY) {
            play_go_back(play);
        } else if (tools->digit_first) {
            use_chosen_digit(play);
        }
        break;
    case DO_PAUSE:
        play->paused = !game_is_solved(play->game);
        session_save_facts(&play->host->session);
        break;
    case DO_CANCEL:
        if (play->hinting.stage == HINT_OFF && play->check == CHECK_OFF) {
            tools_cancel(tools);
        }
        hinting_close(&play->hinting);
        play->check = CHECK_OFF;
        break;
    default:
        tools_move_cursor(tools, play->game, request);
        if (request.action == DO_CELL && tools->digit_first && !tools->selecting) {
            use_chosen_digit(play);
        }
        break;
    }
}
