/* Searches for a hint on another thread, and keeps track of which step is on show. */
#include "hint_stages.h"

#include <string.h>

#include "game/moves.h"

/* Most searches end within this time, and then the panel need not say that it is looking. */
enum { HINT_PATIENCE_MS = 100 };

static void search(void *context, Progress *progress) {
    Hinting *hinting = context;
    const DigitSet *ruled_out = hinting->memory.ruled_out;
    switch (hinting->query.source) {
    case FROM_NEXT_HINT:
        hint_next(&hinting->hint, &hinting->position, &hinting->memory, progress);
        break;
    case FROM_STEP_LIST:
        step_list_find(&hinting->list, &hinting->position, ruled_out, hinting->query.listed,
                       progress);
        break;
    case FROM_QUESTION:
        question_answer(&hinting->answer, &hinting->position, ruled_out, hinting->query.asked,
                        progress);
        break;
    }
}

static int cell_of_last_move(const Game *game) {
    const History *history = &game->history;
    int first = history->applied - 1;
    while (first > 0 && !history->changes[first].starts_move) {
        first--;
    }
    return first >= 0 ? history->changes[first].cell : NO_CELL;
}

void hinting_start(Hinting *hinting, HintQuery query, const Game *game, bool automatic_notes) {
    /* The list of all steps goes on from the step on show. Any other search forgets that step. */
    bool keeps_step = hinting->stage >= HINTING_WHERE && wants_all_steps(query);
    hinting_close(hinting);
    if (!keeps_step) {
        hinting->hint.technique = TECHNIQUE_COUNT;
    }
    hinting->stage = HINTING_THINKING;
    hinting->query = query;
    hinting->position = game_view(game, automatic_notes);
    hinting->memory.last_cell = cell_of_last_move(game);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        hinting->memory.ruled_out[cell] = game->cells[cell].ruled_out;
    }
    job_start(&hinting->job, search, hinting);
}

void hinting_show(Hinting *hinting, HintStage stage) {
    hinting->stage = stage;
    hinting->reading = (HintReading){.node = WHOLE_HINT, .eureka = hinting->reading.eureka};
}

void hinting_choose(Hinting *hinting, int number) {
    hinting->chosen = number;
    step_list_get(&hinting->list, number, &hinting->hint);
}

void hinting_go_to(Hinting *hinting, int proof, int step) {
    hinting->proof = proof;
    hinting->step = step;
    hinting->hint = hinting_proof(hinting)->steps[step];
    /* A step that is plain to see needs no nudge. */
    bool is_plain = hinting->hint.kind == HINT_GIVEN || hinting->hint.kind == HINT_BLOCKED;
    hinting_show(hinting, is_plain ? HINTING_WHY : HINTING_WHERE);
}

int hinting_first_step(const Hinting *hinting) {
    const Hint *first = &hinting->answer.proofs[0].steps[0];
    return first->kind == HINT_WRONG_ENTRY && first->target.cell == hinting->query.asked.cell &&
           first->target.digit == hinting->query.asked.digit;
}

/* The number that the step has in the list, or -1. */
static int number_in_list(const StepList *list, const Hint *wanted) {
    for (const StepGroup *group = list->groups; group < list->groups + list->group_count; group++) {
        for (int i = 0; i < group->count && group->technique == wanted->technique; i++) {
            Hint step;
            step_list_get(list, group->first + i, &step);
            if (memcmp(&step.target, &wanted->target, sizeof step.target) == 0 &&
                memcmp(step.eliminate, wanted->eliminate, sizeof step.eliminate) == 0) {
                return group->first + i;
            }
        }
    }
    return -1;
}

void hinting_choose_another(Hinting *hinting, int direction) {
    /* The steps take turns in the list's order, except that the first offer is moved to the front.
     * If that is step 2, the turns go to steps 2, 0, 1, 3, 4 and so on. */
    int first = hinting->first_offered;
    int turn = hinting->chosen == first ? 0 : hinting->chosen + (hinting->chosen < first);
    turn = wrapped(turn + direction, hinting->list.count);
    hinting_choose(hinting, turn == 0 ? first : turn - (turn <= first));
    hinting_show(hinting, HINTING_WHERE);
}

static void show_list(Hinting *hinting) {
    const StepList *list = &hinting->list;
    /* If the position has a mistake, the list holds only the mistake. It is shown as a hint. */
    bool has_steps = list->groups[0].technique != TECHNIQUE_COUNT;
    int on_show = has_steps ? number_in_list(list, &hinting->hint) : -1;
    hinting->first_offered = larger(on_show, 0);
    if (hinting->query.shows_list && has_steps) {
        hinting_choose(hinting, list->groups[0].first);
        hinting_show(hinting, HINTING_LISTING);
    } else {
        hinting->chosen = hinting->first_offered;
        hinting_choose_another(hinting, on_show >= 0 ? 1 : 0);
    }
}

bool hinting_collect(Hinting *hinting, bool just_started) {
    if (!job_collect(&hinting->job, just_started ? HINT_PATIENCE_MS : 0)) {
        return false;
    }
    if (hinting->query.source == FROM_NEXT_HINT) {
        hinting_show(hinting, HINTING_WHERE);
    } else if (hinting->list.count > 0) {
        show_list(hinting);
    } else if (hinting->answer.proof_count > 0) {
        hinting_go_to(hinting, 0, hinting_first_step(hinting));
    } else {
        hinting_close(hinting);
    }
    return true;
}

void hinting_close(Hinting *hinting) {
    job_cancel(&hinting->job);
    step_list_free(&hinting->list);
    cell_answer_free(&hinting->answer);
    hinting->stage = HINTING_OFF;
}

CellSet hinting_removals(const Hinting *hinting, CellSet cells, int digit) {
    if (hinting->stage < HINTING_WHERE || hinting_is_answering(hinting)) {
        return (CellSet){0};
    }
    CellSet removals = cells_and(cells, cells_having(hinting->hint.eliminate, digit));
    return cells_without(removals, cells_having(hinting->hint.removed_by_hand, digit));
}

bool hinting_tick_off(Hinting *hinting, CellSet cells, int digit) {
    Hint *hint = &hinting->hint;
    bool any_left = hint->target.digit != 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        hint->removed_by_hand[cell] |= cells_has(cells, cell) ? digit_bit(digit) : 0;
        any_left |= digits_without(hint->eliminate[cell], hint->removed_by_hand[cell]) != 0;
    }
    return any_left;
}
