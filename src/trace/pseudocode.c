/* The code of each strategy, and then the two ways to follow it: step by step, and line by line. */
#include "trace/pseudocode.h"

#include <assert.h>

#include "core/language.h"

/* clang-format off */
static const CodeLine PLAIN[] = {
    {0, "search():",                    ROLE_ENTRY, ""},
    {1, N_("cell = first empty"),       ROLE_CHOOSE, NC_("remark", "in reading order")},
    {1, N_("if none: return true"),     ROLE_SOLVED, NC_("remark", "solved")},
    {1, "for digit in 1..9:",           ROLE_LOOP, ""},
    {2, N_("if clash: continue"),       ROLE_REJECT, NC_("remark", "reject")},
    {2, N_("place digit"),              ROLE_PLACE, NC_("remark", "place")},
    {2, "if search(): return true",     ROLE_CALL, NC_("remark", "the recursive call")},
    {2, N_("clear cell"),               ROLE_UNDO, NC_("remark", "retreat")},
    {1, "return false",                 ROLE_OUT_OF_DIGITS, NC_("remark", "dead end")},
};

static const CodeLine MRV[] = {
    {0, "search():",                    ROLE_ENTRY, ""},
    {1, N_("cell = fewest candidates"), ROLE_CHOOSE, NC_("remark", "the first, in a tie")},
    {1, N_("if none: return true"),     ROLE_SOLVED, NC_("remark", "solved")},
    {1, N_("for digit in candidates:"), ROLE_LOOP, NC_("remark", "lowest first")},
    {2, N_("place digit"),              ROLE_PLACE, NC_("remark", "place")},
    {2, "if search(): return true",     ROLE_CALL, NC_("remark", "the recursive call")},
    {2, N_("clear cell"),               ROLE_UNDO, NC_("remark", "retreat")},
    {1, "return false",                 ROLE_OUT_OF_DIGITS, NC_("remark", "dead end")},
};

static const CodeLine PROPAGATE[] = {
    {0, "search():",                    ROLE_ENTRY, ""},
    {1, N_("repeat:"),                  ROLE_REPEAT, ""},
    {2, N_("if contradiction:"),        ROLE_IF_CONTRADICTION, NC_("remark", "no candidate or no place")},
    {3, "return false",                 ROLE_CONTRADICTION, NC_("remark", "dead end")},
    {2, N_("if no single: break"),      ROLE_IF_NO_SINGLE, ""},
    {2, N_("fill the first single"),    ROLE_FORCE, NC_("remark", "naked before hidden")},
    {1, N_("cell = fewest candidates"), ROLE_CHOOSE, NC_("remark", "the first, in a tie")},
    {1, N_("if none: return true"),     ROLE_SOLVED, NC_("remark", "solved")},
    {1, N_("for digit in candidates:"), ROLE_LOOP, NC_("remark", "lowest first")},
    {2, N_("place digit"),              ROLE_PLACE, NC_("remark", "place")},
    {2, "if search(): return true",     ROLE_CALL, NC_("remark", "the recursive call")},
    {2, N_("undo it and its singles"),  ROLE_UNDO, NC_("remark", "retreat")},
    {1, "return false",                 ROLE_OUT_OF_DIGITS, NC_("remark", "dead end")},
};

static const CodeLine FAST[] = {
    {0, "search():",                    ROLE_ENTRY, ""},
    {1, N_("repeat:"),                  ROLE_REPEAT, ""},
    {2, N_("propagate"),                ROLE_FORCE, NC_("remark", "all cells in one step")},
    {2, N_("if contradiction:"),        ROLE_IF_CONTRADICTION, NC_("remark", "no candidate or no place")},
    {3, "return false",                 ROLE_CONTRADICTION, NC_("remark", "dead end")},
    {2, N_("if full: return true"),     ROLE_SOLVED, NC_("remark", "solved")},
    {2, N_("choose a guess"),           ROLE_CHOOSE, NC_("remark", "one digit for one cell")},
    {2, N_("place it on a copy"),       ROLE_PLACE, NC_("remark", "place")},
    {2, "if search(): return true",     ROLE_CALL, NC_("remark", "the call gets the copy")},
    {2, N_("rule the guess out"),       ROLE_UNDO, NC_("remark", "retreat")},
};
/* clang-format on */

const Pseudocode PSEUDOCODE[STRATEGY_COUNT] = {
    [STRATEGY_PLAIN] = {PLAIN, COUNT_OF(PLAIN)},
    [STRATEGY_MRV] = {MRV, COUNT_OF(MRV)},
    [STRATEGY_PROPAGATE] = {PROPAGATE, COUNT_OF(PROPAGATE)},
    [STRATEGY_FAST] = {FAST, COUNT_OF(FAST)},
};

/* Step by step. */

/* The `return false` by which a call fails. Under propagate, a call that finds no contradiction
 * always has a digit to guess, so a call that has not guessed failed by the contradiction. */
static LineRole failing_line(Strategy strategy, bool has_guessed) {
    return strategy == STRATEGY_FAST || (strategy == STRATEGY_PROPAGATE && !has_guessed)
               ? ROLE_CONTRADICTION
               : ROLE_OUT_OF_DIGITS;
}

/* The line by which the call that has just ended returned. */
static LineRole return_line(const Scene *scene) {
    const Moment *moment = scene->moment;
    if (moment->follows_solution) {
        return ROLE_SOLVED;
    }
    return failing_line(scene->strategy,
                        scene->last.kind == STEP_RETREAT
                            ? tally_last_taken_back(&moment->tally, scene->depth).size > 1
                            : moment->counters.placed > 0);
}

/* The line that takes the scene's step. */
static LineRole step_line(const Scene *scene) {
    switch (scene->last.kind) {
    case STEP_NONE:
        return ROLE_ENTRY;
    case STEP_REJECT:
        return ROLE_REJECT;
    case STEP_PLACE:
        return ROLE_PLACE;
    case STEP_FORCE:
    case STEP_SWEEP:
        return ROLE_FORCE;
    case STEP_RETREAT:
        return ROLE_UNDO;
    case STEP_SOLVED:
        return ROLE_SOLVED;
    case STEP_EXHAUSTED:
        break;
    }
    return return_line(scene);
}

LineMark pseudocode_mark(const Scene *scene, LineRole role) {
    StepKind kind = scene->last.kind;
    if (scene_givens_clash(scene)) {
        return MARK_NONE;
    }
    if (scene->by_line) {
        return role == scene->line.role ? MARK_STEP : MARK_NONE;
    }
    if (role == step_line(scene)) {
        return MARK_STEP;
    }
    if (kind == STEP_PLACE && (role == ROLE_CALL || role == ROLE_ENTRY)) {
        return MARK_CALL;
    }
    bool returns = kind == STEP_RETREAT
                       ? role == ROLE_CALL || role == return_line(scene)
                       : role == ROLE_CALL && kind == STEP_SOLVED && scene->depth > 0;
    if (returns) {
        return MARK_RETURN;
    }
    bool fails =
        scene->view.dead_end && role == failing_line(scene->strategy, scene->out_of_digits);
    return fails ? MARK_FAILS : MARK_NONE;
}

const char *pseudocode_sign(LineMark mark) {
    static const char *const signs[] = {[MARK_NONE] = " ",
                                        [MARK_STEP] = "›",
                                        [MARK_CALL] = "↓",
                                        [MARK_RETURN] = "↑",
                                        [MARK_FAILS] = "✗"};
    return signs[mark];
}

/* Line by line. */

static RunLine line_with_guess(LineRole role, int level, Candidate guess) {
    return (RunLine){role, level, .has_cell = true, .cell = guess.cell, .digit = guess.digit};
}

/* The line as run by the innermost call, for a step that names no cell. */
static RunLine line_without_move(const Scene *scene, LineRole role) {
    const Tally *tally = &scene->moment->tally;
    /* fast goes round its loop within one call, whose variables still hold its last guess. */
    if (scene->strategy == STRATEGY_FAST && tally->levels[scene->depth].finished > 0) {
        return line_with_guess(role, scene->depth,
                               tally_last_taken_back(tally, scene->depth).guess);
    }
    bool has_looked = role == ROLE_SOLVED && scene->strategy != STRATEGY_FAST;
    return (RunLine){role, scene->depth, .has_cell = has_looked, .cell = NO_CELL};
}

/* The step's own line, with its variables. `goes_on` is whether another step follows. */
static RunLine own_line(const Scene *scene, bool goes_on) {
    RunLine line = line_without_move(scene, step_line(scene));
    switch (scene->last.kind) {
    case STEP_PLACE:
        return line_with_guess(line.role, scene->depth - 1, scene->last.move);
    case STEP_REJECT:
    case STEP_RETREAT:
        line = line_with_guess(line.role, scene->depth, scene->last.move);
        line.holds = true;
        return line;
    case STEP_SOLVED:
        /* To look for another solution, the search takes this one for a failure. */
        line.returns = goes_on ? ANSWER_FALSE : ANSWER_TRUE;
        return line;
    case STEP_EXHAUSTED:
        return (RunLine){ROLE_NONE, .level = -1, .received = ANSWER_FALSE};
    default:
        return line;
    }
}

/* The line that runs after one that neither calls nor returns. */
static LineRole role_after(Strategy strategy, const RunLine *line) {
    const CodeLine *code = PSEUDOCODE[strategy].lines;
    while (code->role != line->role) {
        code++;
    }
    switch (line->role) {
    case ROLE_IF_CONTRADICTION:
        return line->holds ? ROLE_CONTRADICTION : code[2].role; /* past the `return false` */
    case ROLE_IF_NO_SINGLE:
        return line->holds ? ROLE_CHOOSE : ROLE_FORCE;
    case ROLE_FORCE:
        return strategy == STRATEGY_FAST ? ROLE_IF_CONTRADICTION : ROLE_REPEAT;
    case ROLE_LOOP:
        return line->holds ? code[1].role : ROLE_OUT_OF_DIGITS;
    case ROLE_REJECT:
        return line->holds ? ROLE_LOOP : ROLE_PLACE;
    case ROLE_UNDO:
        return strategy == STRATEGY_FAST ? ROLE_REPEAT : ROLE_LOOP;
    default:
        return code[1].role;
    }
}

/* The line that runs next. It has its call's variables, but no outcome yet. */
static RunLine line_after(const Scene *scene, const RunLine *line) {
    if (line->returns != ANSWER_NONE) {
        int level = line->level - 1;
        RunLine caller = level >= 0
                             ? line_with_guess(ROLE_CALL, level, scene->view.frames[level].guess)
                             : (RunLine){ROLE_NONE, .level = level};
        caller.received = line->returns;
        return caller;
    }
    if (line->role == ROLE_CALL && line->received == ANSWER_NONE) {
        return (RunLine){ROLE_ENTRY, .level = line->level + 1};
    }
    return (RunLine){role_after(scene->strategy, line), line->level, .has_cell = line->has_cell,
                     .cell = line->cell, .digit = line->digit};
}

static void choose_cell(const Scene *scene, Step next, RunLine *line) {
    line->has_cell = true;
    if (next.kind == STEP_SOLVED) {
        line->cell = NO_CELL;
    } else {
        line->cell = scene->view.dead_end ? scene->open_cell : next.move.cell;
    }
    line->digit = scene->strategy == STRATEGY_FAST ? next.move.digit : 0;
}

/* Gives the line the outcome that leads to the engine's next step. Returns whether the line is that
 * step itself. */
static bool run_line(const Scene *scene, Step next, RunLine *line) {
    switch (line->role) {
    case ROLE_NONE:
        return line->received == ANSWER_FALSE;
    case ROLE_IF_CONTRADICTION:
        line->holds = scene->view.dead_end;
        return false;
    case ROLE_IF_NO_SINGLE:
        line->holds = next.kind != STEP_FORCE;
        return false;
    case ROLE_CHOOSE:
        choose_cell(scene, next, line);
        return false;
    case ROLE_LOOP:
        line->holds = !scene->view.dead_end;
        line->digit = line->holds ? next.move.digit : line->digit;
        return false;
    case ROLE_CALL:
        line->returns = line->received == ANSWER_TRUE ? ANSWER_TRUE : ANSWER_NONE;
        return false;
    case ROLE_CONTRADICTION:
    case ROLE_OUT_OF_DIGITS:
        line->returns = ANSWER_FALSE;
        return false;
    case ROLE_SOLVED:
        return next.kind == STEP_SOLVED;
    case ROLE_REJECT:
        return next.kind == STEP_REJECT;
    default:
        return line->role == ROLE_FORCE || line->role == ROLE_PLACE || line->role == ROLE_UNDO;
    }
}

StepLines lines_of_step(const Scene *scene, Timeline *timeline) {
    StepLines found = {.count = 0};
    if (scene->trace != NULL || scene_givens_clash(scene)) {
        return found;
    }
    bool goes_on = !timeline_at_end(timeline);
    Step next = timeline_look(timeline, scene->moment->counters.steps + goes_on)->last;
    RunLine line = own_line(scene, goes_on);
    do {
        assert(found.count < MOST_STEP_LINES);
        found.lines[found.count++] = line;
        if (line.role == ROLE_NONE) {
            break;
        }
        line = line_after(scene, &line);
    } while (!run_line(scene, next, &line));
    return found;
}

/* Line by line, a dead end is shown only at the lines that find it or return from it. */
static bool finds_dead_end(const RunLine *line) {
    return line->role == ROLE_CONTRADICTION || line->role == ROLE_OUT_OF_DIGITS ||
           (line->role == ROLE_IF_CONTRADICTION && line->holds) ||
           (line->role == ROLE_LOOP && !line->holds);
}

void lines_show(Scene *scene, const StepLines *lines, int index) {
    assert(index < lines->count);
    scene->by_line = true;
    scene->line = lines->lines[index];
    if (index > 0) {
        scene->last = (Step){.kind = STEP_NONE};
    }
    if (!finds_dead_end(&scene->line)) {
        scene_hide_dead_end(scene);
    }
}
