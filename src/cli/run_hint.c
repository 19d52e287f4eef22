/* The hint and explain commands. */
#include "commands.h"
#include "hint_writer.h"

typedef struct {
    const Job *job;
    Reply *reply;
    int count;
} Listener;

static HintStyle style_of(const Job *job) {
    return *(const HintStyle *)job->context;
}

static bool write_listed(const Hint *hint, void *context) {
    Listener *listener = context;
    write_hint(listener->job, listener->reply, style_of(listener->job), hint, 0);
    listener->count++;
    return option_given(listener->job->options, OPTION_LIST);
}

/* Where a puzzle's answer takes many lines, a blank one parts it from the last. */
static void part_from_last(const Job *job, Reply *reply) {
    if (job->number > 1 && style_of(job) != HINTS_AS_JSON) {
        reply_print(reply, "\n");
    }
}

static void answer_list(const Job *job, Reply *reply) {
    Technique first = (Technique)option_number(job->options, OPTION_TECHNIQUE, 0);
    Technique last = (Technique)option_number(job->options, OPTION_TECHNIQUE, TECHNIQUE_SEARCH);
    Listener listener = {job, reply, 0};
    if (option_given(job->options, OPTION_LIST)) {
        part_from_last(job, reply);
    }
    if (!hint_list(&job->position, first, last, write_listed, &listener)) {
        reply_error(reply, "there is not enough memory to list every step");
    } else if (listener.count == 0 && style_of(job) == HINTS_AS_JSON) {
        reply_warn(reply, "that technique does not apply to this position");
    } else if (listener.count == 0) {
        reply_print(reply, "That technique does not apply to this position.\n");
    }
}

static void answer_next(const Job *job, Reply *reply) {
    Hint hint;
    hint_find(&hint, &job->position, NULL, NULL);
    write_hint(job, reply, style_of(job), &hint, 0);
}

static void answer_every_step(const Job *job, Reply *reply) {
    Position position = job->position;
    DigitSet ruled_out[CELL_COUNT] = {0};
    bool warned = false;
    part_from_last(job, reply);
    for (int step = 1;; step++) {
        Hint hint;
        if (option_given(job->options, OPTION_RATED)) {
            hint_find_rated(&hint, &position, ruled_out);
        } else {
            hint_find(&hint, &position, ruled_out, NULL);
        }
        if (hint.kind == HINT_SOLVED || hint.kind == HINT_UNSOLVABLE) {
            if (step == 1) {
                write_hint(job, reply, style_of(job), &hint, 0);
            }
            return;
        }
        if (hint.kind == HINT_FREE_CHOICE && !warned) {
            reply_warn(reply, "this puzzle has several solutions; explaining the way to one");
            warned = true;
        }
        write_hint(job, reply, style_of(job), &hint, step);
        hint_apply(&hint, &position, ruled_out);
    }
}

static void answer_invalid(const Job *job, Reply *reply) {
    write_invalid_hint(reply, style_of(job));
}

static Status run_with(const Options *options, void (*answer)(const Job *job, Reply *reply)) {
    HintStyle style = hint_style_of(options);
    return batch_run(
        options, &(Handler){.answer = answer, .answer_invalid = answer_invalid, .context = &style});
}

Status run_hint(const Options *options) {
    bool lists = option_given(options, OPTION_LIST) || option_given(options, OPTION_TECHNIQUE);
    return run_with(options, lists ? answer_list : answer_next);
}

Status run_explain(const Options *options) {
    return run_with(options, answer_every_step);
}
