/* The hint and explain commands. The options choose an answer_ function, which the batch calls for
 * each puzzle. */
#include <strings.h>
#include <unistd.h>

#include "cli/batch/batch.h"
#include "cli/command.h"
#include "cli/streams.h"
#include "core/locale_text.h"
#include "explain/writer.h"
#include "hint/question.h"

enum { TERMINAL_COLUMNS = 79 };

/* What the options ask for, worked out once. */
typedef struct {
    HintLayout layout;
    Candidate asked; /* with --cell */
} HintRequest;

static HintLayout layout_of(const Task *task) {
    return ((const HintRequest *)task->context)->layout;
}

static bool wants_json(const Task *task) {
    return option_given(task->options, OPTION_JSON);
}

/* JSON is always UTF-8, but text is in the encoding of the locale. */
static void reply_with(const Task *task, Reply *reply, Buffer *text) {
    if (!wants_json(task)) {
        locale_encode(text);
    }
    if (text->failed) {
        exit_out_of_memory();
    }
    reply_write(reply, buffer_text(text), text->size);
}

/* `step` numbers it, unless it is 0. A puzzle with no solution also gets its warning and status. */
static void write_hint(const Task *task, Reply *reply, const Hint *hint, int step) {
    if (hint->kind == HINT_UNSOLVABLE) {
        reply_warn_unsolvable(reply, &task->position.givens);
    }
    SCOPED Buffer text = {0};
    if (wants_json(task)) {
        hint_write_json(&text, hint, reply->number);
    } else if (hint->kind == HINT_UNSOLVABLE) {
        reply_no_board(reply, "none");
    } else {
        HintLayout layout = layout_of(task);
        layout.step = step;
        hint_write_text(&text, hint, layout);
    }
    reply_with(task, reply, &text);
}

/* Answers that take many lines have a blank line between them. */
static void separate_answers(const Task *task, Reply *reply) {
    if (task->number > 1 && !wants_json(task)) {
        reply_print(reply, "\n");
    }
}

static bool is_read_by_a_person(const Task *task) {
    return layout_of(task).columns > 0 && !wants_json(task);
}

/* hint */

static void answer_next(const Task *task, Reply *reply) {
    Hint hint;
    hint_find(&hint, &task->position, NULL, NULL);
    write_hint(task, reply, &hint, 0);
    if (hint.kind == HINT_WRONG_ENTRY && is_read_by_a_person(task)) {
        SCOPED Buffer text = {0};
        buffer_print(&text, _("To see why, use explain with --cell %s --digit %d."),
                     cell_name(hint.target.cell).text, hint.target.digit);
        buffer_add(&text, "\n");
        reply_with(task, reply, &text);
    }
}

static Technique wanted_technique(const Task *task) {
    return (Technique)option_number(task->options, OPTION_TECHNIQUE, TECHNIQUE_COUNT);
}

static void say_it_does_not_apply(const Task *task, Reply *reply) {
    if (wants_json(task)) {
        reply_warn(reply, _("that technique does not apply to this position"));
        return;
    }
    SCOPED Buffer text = {0};
    buffer_print(&text, "%s\n", _("That technique does not apply to this position."));
    reply_with(task, reply, &text);
}

static bool keep_first(const Hint *hint, void *context) {
    *(Hint *)context = *hint;
    return false;
}

static void answer_plainest(const Task *task, Reply *reply) {
    /* No real hint is like this, so it shows that none was listed. */
    Hint hint = {.kind = HINT_TECHNIQUE, .technique = TECHNIQUE_COUNT};
    if (!hint_list(&task->position, wanted_technique(task), keep_first, &hint)) {
        reply_error(reply, _("there is not enough memory to list every step"));
    } else if (hint.kind == HINT_TECHNIQUE && hint.technique == TECHNIQUE_COUNT) {
        say_it_does_not_apply(task, reply);
    } else {
        write_hint(task, reply, &hint, 0);
    }
}

/* Says what the group's first steps do, as many as fit in a line, and how many others it has. If
 * some of its steps give a digit, only those are shown. */
static void write_outcomes(Buffer *line, const StepList *list, const StepGroup *group) {
    enum { OUTCOME_COLUMNS = 40 };
    int most = group->giving > 0 ? group->giving : group->count;
    int shown = 0;
    for (; shown < most; shown++) {
        Hint hint;
        step_list_get(list, group->first + shown, &hint);
        SCOPED Buffer outcome = {0};
        buffer_add(&outcome, shown > 0 ? "; " : "");
        hint_write_outcome(&outcome, &hint);
        if (shown > 0 && line->size + outcome.size > OUTCOME_COLUMNS) {
            break;
        }
        buffer_add(line, buffer_text(&outcome));
    }
    if (shown < group->count) {
        buffer_add(line, "; ");
        buffer_print(line, _("and %d more"), group->count - shown);
    }
}

/* Hundreds of steps in full would scroll past unread, so each technique gets one line. */
static void write_overview(const Task *task, Reply *reply, const StepList *list) {
    enum { NAME_COLUMNS = 21 };
    SCOPED Buffer text = {0};
    for (const StepGroup *group = list->groups; group < list->groups + list->group_count; group++) {
        bool gives = group->giving > 0;
        if (group == list->groups || gives != (group[-1].giving > 0)) {
            buffer_print(&text, "%s\n",
                         gives ? _("These give a digit:") : _("These only remove candidates:"));
        }
        SCOPED Buffer name = {0};
        buffer_print(&name, "  %-*s", NAME_COLUMNS, technique_name(group->technique));
        SCOPED Buffer outcomes = {0};
        write_outcomes(&outcomes, list, group);
        buffer_wrap(&text, buffer_text(&name), buffer_text(&outcomes), TERMINAL_COLUMNS);
    }
    buffer_print(&text, "\n%s\n",
                 _("Add --technique NAME for all the steps of one, with their reasons."));
    reply_with(task, reply, &text);
}

static void write_listed(const Task *task, Reply *reply, const StepList *list) {
    for (const StepGroup *group = list->groups; group < list->groups + list->group_count; group++) {
        for (int i = 0; i < group->count; i++) {
            Hint hint;
            step_list_get(list, group->first + i, &hint);
            write_hint(task, reply, &hint, 0);
        }
    }
}

static void answer_list(const Task *task, Reply *reply) {
    StepList list = {0};
    separate_answers(task, reply);
    if (!step_list_find(&list, &task->position, NULL, wanted_technique(task), NULL)) {
        reply_error(reply, _("there is not enough memory to list every step"));
    } else if (list.count == 0) {
        say_it_does_not_apply(task, reply);
    } else if (list.group_count > 1 && is_read_by_a_person(task) && !layout_of(task).eureka) {
        write_overview(task, reply, &list);
    } else {
        write_listed(task, reply, &list);
    }
    step_list_free(&list);
}

/* explain */

/* Numbers the steps. For a summary it holds singles back until their run ends. */
typedef struct {
    const Task *task;
    Reply *reply;
    int count;
    SinglesRun singles;
} StepPrinter;

static void end_singles(StepPrinter *printer) {
    if (printer->singles.count == 0) {
        return;
    }
    SCOPED Buffer text = {0};
    HintLayout layout = layout_of(printer->task);
    layout.step = printer->count - printer->singles.count + 1;
    if (wants_json(printer->task)) {
        singles_write_json(&text, &printer->singles, printer->reply->number);
    } else {
        singles_write_text(&text, &printer->singles, layout);
    }
    reply_with(printer->task, printer->reply, &text);
    printer->singles = (SinglesRun){0};
}

static void print_step(StepPrinter *printer, const Hint *hint) {
    SinglesRun *run = &printer->singles;
    bool is_single = hint->kind == HINT_TECHNIQUE && technique_tier(hint->technique) == TIER_SINGLE;
    if (is_single && layout_of(printer->task).is_brief) {
        run->placed[run->count++] = hint->target;
        run->tenths = larger(hint->tenths, run->tenths);
    } else {
        end_singles(printer);
        write_hint(printer->task, printer->reply, hint, printer->count + 1);
    }
    printer->count++;
}

static void answer_every_step(const Task *task, Reply *reply) {
    Position position = task->position;
    HintMemory memory = NO_HINT_MEMORY;
    StepPrinter printer = {.task = task, .reply = reply};
    bool warned = false;
    Hint hint;
    separate_answers(task, reply);
    for (;;) {
        if (option_given(task->options, OPTION_RATED)) {
            hint_find_rated(&hint, &position, memory.ruled_out);
        } else {
            hint_next(&hint, &position, &memory, NULL);
        }
        if (hint_is_final(&hint)) {
            break;
        }
        if (hint.kind == HINT_FREE_CHOICE && !warned) {
            reply_warn(reply, _("this puzzle has several solutions; explaining the way to one"));
            warned = true;
        }
        print_step(&printer, &hint);
        hint_apply(&hint, &position, memory.ruled_out);
    }
    end_singles(&printer);
    if (printer.count == 0) {
        write_hint(task, reply, &hint, 0);
    }
}

static void answer_question(const Task *task, Reply *reply) {
    CellAnswer answer = {0};
    StepPrinter printer = {.task = task, .reply = reply};
    separate_answers(task, reply);
    if (!question_answer(&answer, &task->position, NULL,
                         ((const HintRequest *)task->context)->asked, NULL)) {
        exit_out_of_memory();
    }
    for (int i = 0; i < answer.proofs[0].count; i++) {
        print_step(&printer, &answer.proofs[0].steps[i]);
    }
    end_singles(&printer);
    cell_answer_free(&answer);
}

/* From the options to an answer_ function */

static void answer_invalid(const Task *task, Reply *reply) {
    if (wants_json(task)) {
        SCOPED Buffer text = {0};
        hint_write_json_invalid(&text, reply->number);
        reply_with(task, reply, &text);
    } else {
        reply_no_board(reply, "invalid");
    }
}

typedef void Answer(const Task *task, Reply *reply);

static Status run_with(const Options *options, Answer *answer, Candidate asked) {
    HintRequest request = {.layout = {.columns = isatty(STDOUT_FILENO) ? TERMINAL_COLUMNS : 0,
                                      .eureka = option_number(options, OPTION_NOTATION,
                                                              NOTATION_WORDS) == NOTATION_EUREKA,
                                      .is_brief = option_given(options, OPTION_SUMMARY)},
                           .asked = asked};
    return batch_run(
        options,
        &(Handler){.answer = answer, .answer_invalid = answer_invalid, .context = &request});
}

static Status run_hint(const Options *options) {
    Answer *answer = option_given(options, OPTION_LIST)        ? answer_list
                     : option_given(options, OPTION_TECHNIQUE) ? answer_plainest
                                                               : answer_next;
    return run_with(options, answer, (Candidate){0});
}

/* NO_CELL if there is none of that name. */
static int cell_named(const char *name) {
    int cell = CELL_COUNT - 1;
    while (cell != NO_CELL && strcasecmp(name, cell_name(cell).text) != 0) {
        cell--;
    }
    return cell;
}

static Status run_explain(const Options *options) {
    const char *name = option_text(options, OPTION_CELL);
    if (name == NULL && !option_given(options, OPTION_DIGIT)) {
        return run_with(options, answer_every_step, (Candidate){0});
    }
    if (name == NULL) {
        say(_("dfsudoku: --digit needs --cell, as in --cell r5c8 --digit 5"));
    } else if (cell_named(name) == NO_CELL) {
        say(_("dfsudoku: --cell takes a row and a column from 1 to 9, as in r5c8"));
    } else if (option_given(options, OPTION_RATED)) {
        say(_("dfsudoku: --rated cannot go with --cell, since a rating takes the whole puzzle"));
    } else {
        int digit = (int)option_number(options, OPTION_DIGIT, 0);
        return run_with(options, answer_question, candidate_at(cell_named(name), digit));
    }
    return STATUS_ERROR;
}

#define NOTATION_OPTION                                                                            \
    [OPTION_NOTATION] = N_("Give steps in words, or as Sudoku forums write them")

const CliCommand HINT_COMMAND = {
    .name = "hint",
    .inputs = INPUTS_MANY,
    .summary = N_("Explain the next step"),
    .details = N_("It starts from the entries and notes in the input, if there are any, "
                  "and points out a mistake before anything else."),
    .example = "hint wikipedia",
    .options =
        {
            ENTRIES_OPTION,
            [OPTION_LIST] = N_("List every step by technique, those that give a digit first"),
            [OPTION_TECHNIQUE] = N_("Look for this technique only"),
            NOTATION_OPTION,
            JSON_OPTION,
            ENCODING_OPTION,
            THREADS_OPTION,
        },
    .run = run_hint,
};

const CliCommand EXPLAIN_COMMAND = {
    .name = "explain",
    .inputs = INPUTS_MANY,
    .summary = N_("Explain every step to the solution"),
    .details = N_("Each step names its technique, and the cells and digits that make it work."),
    .example = "explain wikipedia",
    .options =
        {
            ENTRIES_OPTION,
            [OPTION_CELL] = N_("Give only the steps that this cell needs, such as r5c8"),
            [OPTION_DIGIT] = N_("With --cell, only those that settle whether it is this digit"),
            [OPTION_SUMMARY] = N_("Give what each step does, with runs of singles on one line"),
            [OPTION_RATED] = N_("Take the steps that the rating takes, not the easiest to see"),
            NOTATION_OPTION,
            JSON_OPTION,
            ENCODING_OPTION,
            THREADS_OPTION,
        },
    .run = run_explain,
};
