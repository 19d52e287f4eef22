#include "hint_stages.h"

#include <string.h>

#include "game/moves.h"

enum { HINT_PATIENCE_MS = 100 };

static void search(void *context, Progress *progress) {
    Hinting *hinting = context;
    const DigitSet *ruled_out = hinting->memory.ruled_out;
    switch (hinting->source) {
    case FROM_NEXT_HINT:
        hint_next(&hinting->hint, &hinting->position, &hinting->memory, progress);
        break;
    case FROM_STEP_LIST:
        step_list_find(&hinting->list, &hinting->position, ruled_out, hinting->listed, progress);
        break;
    case FROM_QUESTION:
        question_answer(&hinting->answer, &hinting->position, ruled_out, hinting->asked, progress);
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

static void start(Hinting *hinting, HintSource source, const Game *game, bool automatic_notes) {
    hinting->stage = HINT_THINKING;
    hinting->source = source;
    hinting->position = game_view(game, automatic_notes);
    hinting->memory.last_cell = cell_of_last_move(game);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        hinting->memory.ruled_out[cell] = game->cells[cell].ruled_out;
    }
    job_start(&hinting->job, search, hinting);
}

void hinting_start(Hinting *hinting, const Game *game, bool automatic_notes) {
    hinting_close(hinting);
    start(hinting, FROM_NEXT_HINT, game, automatic_notes);
}

void hinting_start_question(Hinting *hinting, const Game *game, bool automatic_notes,
                            Candidate asked) {
    hinting_close(hinting);
    hinting->asked = asked;
    start(hinting, FROM_QUESTION, game, automatic_notes);
}

void hinting_start_list(Hinting *hinting, const Game *game, bool automatic_notes,
                        Technique technique, HintStage then) {
    bool has_step_on_show = hinting->stage >= HINT_WHERE && technique == TECHNIQUE_COUNT;
    hinting_close(hinting);
    if (!has_step_on_show) {
        hinting->hint.technique = TECHNIQUE_COUNT;
    }
    hinting->listed = technique;
    hinting->stage_when_found = then;
    start(hinting, FROM_STEP_LIST, game, automatic_notes);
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
    hinting_show(hinting, is_plain ? HINT_WHY : HINT_WHERE);
}

int hinting_first_step(const Hinting *hinting) {
    const Hint *first = &hinting->answer.proofs[0].steps[0];
    return first->kind == HINT_WRONG_ENTRY && first->target.cell == hinting->asked.cell &&
           first->target.digit == hinting->asked.digit;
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
    int first = hinting->first_offered;
    int count = hinting->list.count;
    int turn = hinting->chosen == first ? 0 : hinting->chosen + (hinting->chosen < first);
    turn = (turn + direction + count) % count;
    hinting_choose(hinting, turn == 0 ? first : turn - (turn <= first));
    hinting_show(hinting, HINT_WHERE);
}

static void show_list(Hinting *hinting) {
    const StepList *list = &hinting->list;
    /* A mistake is no choice, so it is shown as a hint. */
    bool has_steps = list->groups[0].technique != TECHNIQUE_COUNT;
    int on_show = has_steps ? number_in_list(list, &hinting->hint) : -1;
    hinting->first_offered = larger(on_show, 0);
    if (hinting->stage_when_found == HINT_LISTING && has_steps) {
        hinting_choose(hinting, list->groups[0].first);
        hinting_show(hinting, HINT_LISTING);
    } else {
        hinting->chosen = hinting->first_offered;
        hinting_choose_another(hinting, on_show >= 0 ? 1 : 0);
    }
}

bool hinting_collect(Hinting *hinting, bool just_started) {
    if (!job_collect(&hinting->job, just_started ? HINT_PATIENCE_MS : 0)) {
        return false;
    }
    if (hinting->source == FROM_NEXT_HINT) {
        hinting_show(hinting, HINT_WHERE);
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
    hinting->stage = HINT_OFF;
}

static DigitSet removals_left(const Hint *hint, int cell) {
    return digits_without(hint->eliminate[cell], hint->removed_by_hand[cell]);
}

CellSet hinting_removals(const Hinting *hinting, CellSet cells, int digit) {
    CellSet removals = {0};
    while (hinting->stage >= HINT_WHERE && !hinting_is_answering(hinting) && cells_any(cells)) {
        int cell = cells_pop(&cells);
        if (digits_has(removals_left(&hinting->hint, cell), digit)) {
            cells_add(&removals, cell);
        }
    }
    return removals;
}

bool hinting_tick_off(Hinting *hinting, CellSet cells, int digit) {
    Hint *hint = &hinting->hint;
    bool any_left = hint->target.digit != 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        hint->removed_by_hand[cell] |= cells_has(cells, cell) ? digit_bit(digit) : 0;
        any_left |= removals_left(hint, cell) != 0;
    }
    return any_left;
}
