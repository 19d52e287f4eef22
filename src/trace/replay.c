/* A StepSource for the timeline, whose every step reads one line and has the judge play it. */
#include "trace/replay.h"

#include <assert.h>

enum {
    LINES_JUDGED_AT_START = 1000000,
    LINES_JUDGED_AT_ONCE = 10000,
    MOST_LINES_AHEAD = 100, /* of other text, when looking for the next event */
};

_Static_assert(sizeof(ReplayState) <= SOURCE_STATE_SIZE, "the state must fit");

static int guess_count(const TraceJudge *judge) {
    int count = 0;
    for (int i = 0; i < judge->path_length; i++) {
        count += !judge->path[i].forced;
    }
    return count;
}

/* An illegal line that changes nothing on the board counts as a rejection. */
static StepKind kind_of(const TraceLine *line, FaultKind fault) {
    static const StepKind kinds[] = {
        [TRACE_PLACE] = STEP_PLACE,     [TRACE_FORCE] = STEP_FORCE,
        [TRACE_RETREAT] = STEP_RETREAT, [TRACE_REJECT] = STEP_REJECT,
        [TRACE_SOLVED] = STEP_SOLVED,   [TRACE_EXHAUSTED] = STEP_EXHAUSTED};
    bool played = fault != FAULT_OFF_BOARD && fault != FAULT_GIVEN && fault != FAULT_NOT_SOLVED;
    return played ? kinds[line->verb] : STEP_REJECT;
}

static void update_illegal_cells(ReplayState *state, StepKind kind) {
    for (CellSet cells = state->illegal_cells; cells_any(cells);) {
        int cell = cells_pop(&cells);
        if (state->judge.board.cells[cell] == 0) {
            state->illegal_cells = cells_without(state->illegal_cells, cells_of(cell));
        }
    }
    if (state->fault.kind != FAULT_NONE && (kind & (STEP_PLACE | STEP_FORCE)) != 0) {
        assert(state->line.cell != NO_CELL);
        cells_add(&state->illegal_cells, state->line.cell);
    }
}

static void play_event(Replay *replay, ReplayState *state, Moment *moment) {
    const TraceLine *line = &state->line;
    SearchCounters *counters = &moment->counters;
    int held = line->cell != NO_CELL ? state->judge.board.cells[line->cell] : 0;
    bool restates = trace_restates(&state->judge, line);
    bool legal = trace_judge(&state->judge, line, &state->fault);
    if (restates) {
        return; /* The step has no kind, like a line of other text. */
    }
    StepKind kind = kind_of(line, state->fault.kind);
    moment->last.kind = kind;
    if (line->cell != NO_CELL && line->digit <= SIDE) {
        moment->last.move = candidate_at(line->cell, kind == STEP_RETREAT ? held : line->digit);
    }
    if (kind != STEP_REJECT) {
        moment->depth = guess_count(&state->judge);
        update_illegal_cells(state, kind);
    }
    counters->placed += kind == STEP_PLACE;
    counters->forced += kind == STEP_FORCE;
    counters->retreats += kind == STEP_RETREAT;
    counters->solutions += kind == STEP_SOLVED;
    counters->rejected += line->verb == TRACE_REJECT;
    if (!legal && replay->illegal_line == 0) {
        replay->illegal_line = counters->steps;
    }
    moment->landmark = kind == STEP_SOLVED || replay->illegal_line == counters->steps;
}

/* Whether the step leaves the board as it was and is no landmark, so that `advance` may go on. */
static bool is_passed_over(const Moment *moment) {
    return (moment->last.kind == STEP_NONE || moment->last.kind == STEP_REJECT) &&
           !moment->landmark;
}

static void take_line(Replay *replay, Moment *moment) {
    ReplayState *state = (ReplayState *)moment->source_state;
    uint64_t *steps = &moment->counters.steps;
    state->earlier_event = moment->last.kind != STEP_NONE ? *steps : state->earlier_event;
    state->earlier_move = is_passed_over(moment) ? state->earlier_move : *steps;
    state->line_starts[++*steps % RECENT_LINES] = state->next_start;
    state->fault.kind = FAULT_NONE;
    moment->last = (Step){.kind = STEP_NONE, .unit = -1};
    moment->landmark = false;

    TraceText text;
    bool has_line = trace_read_line(&replay->reader, &state->next_start, &text);
    if (has_line && trace_parse(text.bytes, text.length, &state->line)) {
        play_event(replay, state, moment);
    }
    moment->ended = !has_line || state->next_start >= replay->reader.file.end;
    if (*steps > replay->lines_judged) {
        replay->lines_judged = *steps;
        replay->all_judged = moment->ended;
    }
}

static void advance(void *context, Moment *moment, uint64_t most) {
    do {
        take_line(context, moment);
    } while (--most > 0 && !moment->ended && is_passed_over(moment));
}

static void board_at(const Moment *moment, Grid *grid) {
    *grid = replay_state(moment)->judge.board;
}

/* The solver is at a dead end if its next event is a retreat, or the end of its search. */
static bool at_dead_end(void *context, const Moment *moment) {
    if (moment->last.kind == STEP_NONE || moment->last.kind == STEP_SOLVED) {
        return false;
    }
    Replay *replay = context;
    uint64_t offset = replay_state(moment)->next_start;
    TraceText text;
    TraceLine line;
    for (int i = 0; i < MOST_LINES_AHEAD && trace_read_line(&replay->reader, &offset, &text); i++) {
        if (trace_parse(text.bytes, text.length, &line)) {
            return line.verb == TRACE_RETREAT || line.verb == TRACE_EXHAUSTED;
        }
    }
    return false;
}

Timeline *replay_start(Replay *replay, const Grid *givens, const TraceFile *file) {
    *replay = (Replay){.reader.file = *file};
    Moment first = {0};
    trace_start(&((ReplayState *)first.source_state)->judge, givens);
    Timeline *timeline =
        timeline_from_source(&(StepSource){advance, board_at, at_dead_end, replay}, &first);
    while (timeline != NULL && !replay_has_verdict(replay) &&
           replay->lines_judged < LINES_JUDGED_AT_START) {
        timeline_look(timeline, replay->lines_judged + LINES_JUDGED_AT_ONCE);
    }
    return timeline;
}

void replay_view(const Moment *moment, SearchView *view) {
    const TraceJudge *judge = &replay_state(moment)->judge;
    *view = (SearchView){.board = judge->board};
    grid_candidates(&judge->board, view->candidates);
    for (int i = 0; i < judge->path_length; i++) {
        int cell = judge->path[i].cell;
        if (!judge->path[i].forced) {
            view->frames[view->frame_count++].guess = candidate_at(cell, judge->board.cells[cell]);
        }
    }
}
