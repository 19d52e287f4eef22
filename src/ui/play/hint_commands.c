/* The keys of a hint, of the list of steps, and of a question about a cell. */
#include "core/language.h"
#include "game/moves.h"
#include "play.h"

/* Applying a hint */

static void say_eliminations(Play *play, const Hint *hint) {
    SCOPED Buffer text = {0};
    for (int digit = 1; digit <= SIDE; digit++) {
        CellSet cells = cells_having(hint->eliminate, digit);
        if (cells_any(cells)) {
            SCOPED Buffer names = {0};
            buffer_cells(&names, cells, SIDE);
            buffer_sentence(&text, _("Ruled out %d in %s."), digit, buffer_text(&names));
        }
    }
    host_say(play->host, INK_TEXT, "%s", buffer_text(&text));
}

static void say_what_it_did(Play *play, const Hint *hint) {
    Candidate target = hint->target;
    Name cell = cell_name(target.cell);
    if (hint->kind == HINT_WRONG_ENTRY) {
        host_say(play->host, INK_TEXT, _("Erased %s."), cell.text);
    } else if (hint->kind == HINT_LOST_NOTE) {
        host_say(play->host, INK_TEXT, _("The note %d is back in %s."), target.digit, cell.text);
    } else if (hint->kind == HINT_WRONG_BOX_MARKS) {
        host_say(play->host, INK_TEXT, _("Erased the box marks for %d there."),
                 hint->wrong_marks.digit);
    } else if (target.digit != 0) {
        host_say(play->host, INK_TEXT, _("Placed %d in %s."), target.digit, cell.text);
    } else {
        say_eliminations(play, hint);
    }
}

static void apply(Play *play, const Hint *hint) {
    say_what_it_did(play, hint);
    game_apply_hint(play->game, hint, host_setting(play->host, SETTING_CLEAR_NOTES));
    if (hint->target.digit != 0) {
        tools_put_cursor(&play->tools, play->game, hint->target.cell);
    }
}

/* The steps were shown on a copy of the board. In the game itself, the mistakes are mended, and
 * then only the digit that was asked about is placed or ruled out. */
static void apply_answer(Play *play) {
    const Proof *proof = hinting_proof(&play->hinting);
    const CellAnswer *answer = &play->hinting.answer;
    Candidate subject = answer->subject;
    int entry = play->game->position.board.cells[subject.cell];
    for (int i = 0; i < proof->count && hint_is_mistake(&proof->steps[i]); i++) {
        apply(play, &proof->steps[i]);
    }
    Hint outcome = {.kind = HINT_TECHNIQUE};
    if (answer->finding != FINDING_IS_NOT && play->game->position.board.cells[subject.cell] == 0) {
        outcome.target = subject;
        apply(play, &outcome);
    } else if (answer->finding == FINDING_IS_NOT && entry == 0 &&
               play->hinting.hint.kind != HINT_BLOCKED) {
        outcome.eliminate[subject.cell] = digit_bit(subject.digit);
        apply(play, &outcome);
    }
}

/* Starting a search, and going through the stages */

void play_collect_hint(Play *play, bool just_started) {
    Hinting *hinting = &play->hinting;
    if (!hinting_collect(hinting, just_started)) {
        return;
    }
    if (hinting->stage == HINTING_OFF && hinting->query.source == FROM_STEP_LIST &&
        hinting->query.listed != TECHNIQUE_COUNT) {
        host_say(play->host, INK_TEXT, _("%s does not apply to this position."),
                 technique_title(hinting->query.listed));
    } else if (hinting->stage == HINTING_OFF) {
        host_say(play->host, INK_BAD, _("There is not enough memory for that."));
    } else if (hint_is_final(&hinting->hint)) {
        SCOPED_EXPLANATION told = explain(&hinting->hint);
        host_say(play->host, INK_TEXT, "%s", buffer_text(&told.where));
        hinting_close(hinting);
    } else {
        play->game->facts.helped = true;
        session_save_facts(&play->host->session);
    }
}

static void look_for(Play *play, HintQuery query) {
    play->check = CHECKING_OFF;
    hinting_start(&play->hinting, query, play->game, play_has_automatic_notes(play));
    play_collect_hint(play, true);
}

static void ask(Play *play, int cell, int digit) {
    look_for(play, (HintQuery){FROM_QUESTION, .asked = candidate_at(cell, digit)});
}

/* With an entry in the cell, the question is whether that is right. */
static void ask_about_cursor(Play *play, int digit) {
    int cell = play->game->cursor;
    if (game_is_given(play->game, cell)) {
        hinting_close(&play->hinting);
        host_say(play->host, INK_TEXT, _("%s is a given, so it needs no proof."),
                 cell_name(cell).text);
    } else {
        ask(play, cell, digit != 0 ? digit : play->game->position.board.cells[cell]);
    }
}

void play_hint(Play *play) {
    Hinting *hinting = &play->hinting;
    switch (hinting->stage) {
    case HINTING_OFF:
        look_for(play, (HintQuery){.source = FROM_NEXT_HINT});
        break;
    case HINTING_ASKING:
        ask_about_cursor(play, 0);
        break;
    case HINTING_THINKING:
        break;
    case HINTING_LISTING:
    case HINTING_WHERE:
        hinting_show(hinting, HINTING_WHY);
        break;
    case HINTING_WHY:
        if (hinting_has_more_steps(hinting)) {
            hinting_go_to(hinting, hinting->proof, hinting->step + 1);
            break;
        }
        if (hinting_is_answering(hinting)) {
            apply_answer(play);
        } else {
            apply(play, &hinting->hint);
        }
        play_after_move(play);
        break;
    }
}

static void hint_by_name(Play *play, const char *name) {
    Technique technique = TECHNIQUE_COUNT;
    if (technique_from_name(name, &technique)) {
        look_for(play, (HintQuery){FROM_STEP_LIST, .listed = technique});
    } else {
        host_say(play->host, INK_BAD,
                 _("There is no technique \"%s\". ⟦Tab⟧ at the prompt completes a name."), name);
    }
}

/* With no hint open, this key asks about the cursor's cell. On a hint, it proves a wrong entry
 * wrong, or else opens the page on the hint's technique. */
static void explain_or_ask(Play *play) {
    Hinting *hinting = &play->hinting;
    if (game_is_solved(play->game)) {
        host_say(play->host, INK_TEXT, _("The puzzle is solved."));
    } else if (hinting->stage == HINTING_OFF && !game_is_given(play->game, play->game->cursor)) {
        play->check = CHECKING_OFF;
        hinting->stage = HINTING_ASKING;
    } else if (hinting->stage <= HINTING_ASKING) {
        ask_about_cursor(play, 0);
    } else if (hinting->stage != HINTING_THINKING && hinting->hint.kind == HINT_WRONG_ENTRY) {
        ask(play, hinting->hint.target.cell, hinting->hint.target.digit);
    } else if (hinting->stage != HINTING_THINKING) {
        host_open(play->host, &(Route){SCREEN_HINT_PAGE, .hint_page = {.hint = &hinting->hint}});
    }
}

/* Choosing another step */

static void open_list(Play *play) {
    Hinting *hinting = &play->hinting;
    bool has_list = hinting->stage >= HINTING_LISTING && wants_all_steps(hinting->query) &&
                    hinting->hint.technique != TECHNIQUE_COUNT;
    if (has_list) {
        hinting_show(hinting, HINTING_LISTING);
    } else {
        look_for(play, (HintQuery){FROM_STEP_LIST, .listed = TECHNIQUE_COUNT, .shows_list = true});
    }
}

static void offer_another(Play *play, int direction) {
    Hinting *hinting = &play->hinting;
    int proofs = hinting->answer.proof_count;
    if (hint_is_mistake(&hinting->hint) && hinting->query.source != FROM_QUESTION) {
        host_say(play->host, INK_TEXT, _("Mend the mistake first."));
    } else if (hinting->query.source == FROM_NEXT_HINT) {
        look_for(play, (HintQuery){FROM_STEP_LIST, .listed = TECHNIQUE_COUNT});
    } else if (hinting->list.count > 1) {
        hinting_choose_another(hinting, direction);
    } else if (proofs > 1) {
        hinting_go_to(hinting, wrapped(hinting->proof + direction, proofs),
                      hinting_first_step(hinting));
    } else {
        host_say(play->host, INK_TEXT, _("No other way was found."));
    }
}

/* Up and down go through the steps, and left and right through the techniques. */
static void move_in_list(Hinting *hinting, int steps, int groups) {
    const StepList *list = &hinting->list;
    const StepGroup *group = step_list_group_of(list, hinting->chosen);
    int number = hinting->chosen + steps;
    if (groups != 0 || number < group->first || number >= group->first + group->count) {
        group =
            &list->groups[wrapped((int)(group - list->groups) + steps + groups, list->group_count)];
        number = group->first + (steps < 0 ? group->count - 1 : 0);
    }
    hinting_choose(hinting, number);
}

/* The keys. While the list or a question is open, some keys have another meaning than usual. */

static bool act_in_list(Play *play, Request request) {
    Hinting *hinting = &play->hinting;
    Action action = request.action;
    int steps = (action == DO_DOWN) - (action == DO_UP);
    int groups = (action == DO_RIGHT || action == DO_NEXT_EMPTY || action == DO_PAGE_DOWN) -
                 (action == DO_LEFT || action == DO_PREVIOUS_EMPTY || action == DO_PAGE_UP);
    if (steps != 0 || groups != 0) {
        move_in_list(hinting, steps, groups);
    } else if (action == DO_ACCEPT || (action == DO_ROW && request.value == hinting->chosen)) {
        hinting_show(hinting, HINTING_WHY);
    } else if (action == DO_ROW && request.value < hinting->list.count) {
        hinting_choose(hinting, request.value);
    } else {
        return false;
    }
    return true;
}

static bool act_in_question(Play *play, Request request) {
    Hinting *hinting = &play->hinting;
    bool is_digit = request.action == DO_DIGIT || request.action == DO_KEYPAD;
    if (hinting->stage == HINTING_ASKING && (is_digit || request.action == DO_ACCEPT)) {
        ask_about_cursor(play, is_digit ? request.value : 0);
    } else if (hinting->stage != HINTING_ASKING && is_digit) {
        ask(play, hinting->query.asked.cell, request.value);
    } else if (hinting_is_answering(hinting) && request.action == DO_ACCEPT) {
        /* Enter is for a reader who wants no nudge before each step. */
        play_hint(play);
        if (hinting->stage == HINTING_WHERE) {
            hinting_show(hinting, HINTING_WHY);
        }
    } else if (hinting_is_answering(hinting) && request.action == DO_UNDO) {
        hinting_go_to(hinting, hinting->proof,
                      larger(hinting->step - 1, hinting_first_step(hinting)));
        hinting_show(hinting, HINTING_WHY);
    } else {
        return false;
    }
    return true;
}

static void follow_link(Play *play, int direction) {
    Hinting *hinting = &play->hinting;
    if (hinting->stage != HINTING_WHY ||
        !reading_step(&hinting->reading, &hinting->hint, direction)) {
        host_say(play->host, INK_TEXT, _("That key steps through a chain, when a hint shows one."));
    }
}

static void switch_notation(Play *play) {
    Hinting *hinting = &play->hinting;
    hinting->reading.eureka = !hinting->reading.eureka;
    hinting_show(hinting, hinting->stage);
    if (hinting->stage != HINTING_WHY) {
        host_say(play->host, INK_TEXT,
                 hinting->reading.eureka ? _("Hints now come in the forums' notation too.")
                                         : _("Hints now come in words alone."));
    }
}

bool hint_act(Play *play, Request request) {
    const Hinting *hinting = &play->hinting;
    bool in_question = hinting->stage == HINTING_ASKING ||
                       (hinting->stage != HINTING_OFF && hinting->query.source == FROM_QUESTION);
    if ((in_question && act_in_question(play, request)) ||
        (hinting->stage == HINTING_LISTING && act_in_list(play, request))) {
        return true;
    }
    switch (request.action) {
    case DO_HINT:
        if (request.argument != NULL) {
            hint_by_name(play, request.argument);
        } else {
            play_hint(play);
        }
        return true;
    case DO_EXPLAIN:
        explain_or_ask(play);
        return true;
    case DO_STEPS:
        open_list(play);
        return true;
    case DO_NEXT_EMPTY:
    case DO_PREVIOUS_EMPTY:
        if (hinting->stage < HINTING_WHERE) {
            return false;
        }
        offer_another(play, request.action == DO_NEXT_EMPTY ? 1 : -1);
        return true;
    case DO_NEXT_LINK:
    case DO_PREVIOUS_LINK:
        follow_link(play, request.action == DO_NEXT_LINK ? 1 : -1);
        return true;
    case DO_NOTATION:
        switch_notation(play);
        return true;
    default:
        return false;
    }
}
