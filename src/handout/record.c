/* Runs a search, and writes down each scene of it as JSON. The types at the top of web/page.js
 * describe what is written.
 *
 * A search is recorded twice: step by step, and line by line. Each scene becomes a frame, and two
 * things keep the page small. A frame lists only the cells and the calls that differ from those of
 * the frame before. And since the same cells, calls and captions come up again and again, each is
 * written once, as a numbered piece, and frames hold only the numbers. */
#include <inttypes.h>
#include <jansson.h>

#include "core/language.h"
#include "parts.h"
#include "search/solve.h"
#include "trace/pseudocode.h"
#include "trace/reason.h"

/* These are classes in web/page.css. */
static const char *const ORIGIN_NAMES[] = {
    [DIGIT_GIVEN] = "given", [DIGIT_GUESSED] = "guessed", [DIGIT_FORCED] = "deduced"};
static const char *const SPOT_NAMES[SPOT_COUNT] = {
    [SPOT_NONE] = "",
    [SPOT_CHOSEN] = "chosen",
    [SPOT_TRIED] = "tried",
    [SPOT_PLACED] = "placed",
    [SPOT_REJECTED] = "rejected",
    [SPOT_CLASH] = "clash",
    [SPOT_FORCED] = "forced",
    [SPOT_SWEPT] = "forced",
    [SPOT_TAKEN_BACK] = "taken-back",
    [SPOT_DEAD_END] = "dead-end",
    [SPOT_LEADS_ON] = "leads-on",
    [SPOT_ILLEGAL] = "illegal",
    [SPOT_AT_FAULT] = "illegal",
};
static const char *const TONE_NAMES[TONE_COUNT] = {
    [TONE_PLAIN] = "plain", [TONE_GUESS] = "guess", [TONE_FORCED] = "deduction",
    [TONE_BACK] = "back",   [TONE_BAD] = "bad",     [TONE_GOOD] = "good",
    [TONE_CALL] = "call"};
static const char *const CALL_NAMES[] = {
    [CALL_WAITS] = "waits",           [CALL_RUNS] = "runs",
    [CALL_BEGINS] = "runs",           [CALL_FAILS] = "fails",
    [CALL_RETURNS_TRUE] = "succeeds", [CALL_RETURNS_FALSE] = "fails"};

/* A list of frames, with what its last frame showed. */
typedef struct {
    Buffer json;
    SceneBoard board;
    DigitSet candidates[CELL_COUNT];
    StackCall calls[SEARCH_MAX_DEPTH + 1];
    int call_count;
} FrameList;

typedef struct {
    const Grid *start;
    Timeline *timeline;
    Replay *replay;
    uint64_t limit;
    FrameList steps, lines;
    Buffer nodes, trace_lines, pieces;
    json_t *piece_numbers; /* used as a hash table, from each piece's text to its number */
    uint64_t path[SEARCH_MAX_DEPTH + 1]; /* the tree's node for the guess at each depth */
} Recorder;

/* A list holds its items without the brackets. */
static void begin_item(Buffer *list) {
    buffer_add(list, list->size > 0 ? "," : "");
}

static void add_text(Buffer *json, const char *name, const char *text) {
    buffer_print(json, ",\"%s\":", name);
    buffer_json_string(json, text);
}

static void add_list(Buffer *json, const char *name, const Buffer *list) {
    buffer_print(json, ",\"%s\":[%s]", name, buffer_text(list));
    json->failed |= list->failed;
}

/* The number of the piece that has this JSON. A new one is added to the list. */
static long piece_number(Recorder *recorder, const Buffer *piece) {
    const char *text = buffer_text(piece);
    const json_t *known = json_object_get(recorder->piece_numbers, text);
    if (known != NULL) {
        return (long)json_integer_value(known);
    }
    long number = (long)json_object_size(recorder->piece_numbers);
    int error = json_object_set_new_nocheck(recorder->piece_numbers, text, json_integer(number));
    recorder->pieces.failed |= error != 0 || piece->failed;
    begin_item(&recorder->pieces);
    buffer_print(&recorder->pieces, "\n%s", text);
    return number;
}

static void record_board(Recorder *recorder, FrameList *frames, const Scene *scene, bool is_first) {
    SCOPED Buffer changes = {0};
    SceneBoard board = scene_board(scene);
    bool has_candidates = scene->trace == NULL && scene->strategy != STRATEGY_PLAIN;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        SceneCell now = board.cells[cell];
        DigitSet candidates = has_candidates && now.digit == 0 ? scene->view.candidates[cell] : 0;
        SceneCell before = frames->board.cells[cell];
        if (is_first || now.digit != before.digit || now.origin != before.origin ||
            now.spot != before.spot || candidates != frames->candidates[cell]) {
            SCOPED Buffer piece = {0};
            buffer_print(&piece, "[%d,%d,\"%s\",\"%s\",\"%s\"]", cell, now.digit,
                         ORIGIN_NAMES[now.origin], SPOT_NAMES[now.spot],
                         digits_name(candidates).text);
            begin_item(&changes);
            buffer_print(&changes, "%ld", piece_number(recorder, &piece));
        }
        frames->candidates[cell] = candidates;
    }
    frames->board = board;
    buffer_print(&frames->json, ",[%s]", buffer_text(&changes));
}

static bool calls_look_alike(StackCall one, StackCall other) {
    return one.state == other.state && one.has_cell == other.has_cell && one.cell == other.cell &&
           one.digit == other.digit;
}

static long call_piece(Recorder *recorder, const Scene *scene, StackCall call) {
    SCOPED Buffer piece = {0};
    buffer_print(&piece, "[\"%s\",", CALL_NAMES[call.state]);
    buffer_json_string(&piece, scene->trace != NULL ? "" : call_state_text(call.state));
    buffer_add(&piece, ",");
    buffer_json_string(&piece, call_cell_text(call).text);
    buffer_print(&piece, ",\"%s\"]", call_digit_text(call).text);
    return piece_number(recorder, &piece);
}

static void record_stack(Recorder *recorder, FrameList *frames, const Scene *scene) {
    SCOPED Buffer changes = {0};
    int height = stack_height(scene);
    int kept = 0;
    for (int level = 0; level < height; level++) {
        StackCall call = stack_call(scene, level);
        if (level == kept && level < frames->call_count &&
            calls_look_alike(call, frames->calls[level])) {
            kept++;
        } else {
            frames->calls[level] = call;
            begin_item(&changes);
            buffer_print(&changes, "%ld", call_piece(recorder, scene, call));
        }
    }
    frames->call_count = height;
    buffer_print(&frames->json, ",%d,[%s]", kept, buffer_text(&changes));
}

static void add_signs(Buffer *json, const Scene *scene) {
    Pseudocode code = PSEUDOCODE[scene->strategy];
    buffer_add(json, ",\"signs\":\"");
    for (int i = 0; i < code.count; i++) {
        buffer_add(json, pseudocode_sign(pseudocode_mark(scene, code.lines[i].role)));
    }
    buffer_add(json, "\"");
}

/* The kind of a frame tells the page's buttons whether to stop at it or pass over it. */
static const char *kind_of(const Scene *scene) {
    if (scene_is_illegal(scene)) {
        return "illegal";
    }
    if (scene->last.kind == STEP_SOLVED) {
        return "solution";
    }
    if (scene->view.dead_end && (!scene->by_line || scene->line.returns == ANSWER_NONE)) {
        return "dead-end";
    }
    if (scene->last.kind == STEP_REJECT) {
        return "reject";
    }
    bool other_text = scene->last.kind == STEP_NONE && scene->trace != NULL;
    return other_text && scene->moment->counters.steps > 0 ? "text" : "move";
}

static long caption_piece(Recorder *recorder, const Scene *scene) {
    SCOPED Buffer reason = {0};
    SCOPED Buffer piece = {0};
    reason_for_scene(scene, &reason);
    ReasonTag tag = reason_tag(scene);
    buffer_print(&piece, "{\"kind\":\"%s\",\"tone\":\"%s\"", kind_of(scene), TONE_NAMES[tag.tone]);
    add_text(&piece, "tag", tag.text);
    add_text(&piece, "reason", buffer_text(&reason));
    if (scene->trace == NULL) {
        add_signs(&piece, scene);
    }
    buffer_add(&piece, "}");
    return piece_number(recorder, &piece);
}

static void record_frame(Recorder *recorder, FrameList *frames, const Scene *scene) {
    const SearchCounters *counters = &scene->moment->counters;
    bool is_first = frames->json.size == 0;
    begin_item(&frames->json);
    buffer_print(&frames->json, "\n[%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%ld",
                 counters->steps, counters->placed, counters->retreats,
                 recorder->path[scene->depth], caption_piece(recorder, scene));
    record_board(recorder, frames, scene, is_first);
    record_stack(recorder, frames, scene);
    buffer_add(&frames->json, "]");
}

/* Node N is the Nth placement, and node 0 the root. */
static void record_node(Recorder *recorder, const Scene *scene) {
    const SearchCounters *counters = &scene->moment->counters;
    recorder->path[scene->depth] = counters->placed;
    begin_item(&recorder->nodes);
    buffer_print(&recorder->nodes, "[%" PRIu64 ",\"%s=%d\",%" PRIu64 "]",
                 recorder->path[scene->depth - 1], cell_name(scene->last.move.cell).text,
                 scene->last.move.digit, counters->steps);
}

static void record_trace_line(Recorder *recorder, const Scene *scene) {
    uint64_t offset = scene->trace->line_starts[scene->moment->counters.steps % RECENT_LINES];
    TraceText text;
    SCOPED Buffer shown = {0};
    if (trace_read_line(&recorder->replay->reader, &offset, &text)) {
        trace_line_shown(text, &shown);
    }
    begin_item(&recorder->trace_lines);
    buffer_json_string(&recorder->trace_lines, buffer_text(&shown));
}

static void record_lines(Recorder *recorder, const Scene *scene) {
    StepLines lines = lines_of_step(scene, recorder->timeline);
    for (int i = 0; i < lines.count; i++) {
        Scene at_line = *scene;
        lines_show(&at_line, &lines, i);
        record_frame(recorder, &recorder->lines, &at_line);
    }
}

/* Records steps up to the limit. With `all_solutions`, a solution does not end the search. */
static void record_steps(Recorder *recorder, bool all_solutions) {
    for (uint64_t step = 0;; step++) {
        timeline_pursue(recorder->timeline, (Goal){.kind = GOAL_STEP, .step = step},
                        SEARCH_UNLIMITED);
        if (all_solutions) {
            timeline_extend(recorder->timeline);
        }
        Scene scene = scene_of(recorder->start, recorder->timeline, recorder->replay);
        if (scene.last.kind == STEP_PLACE) {
            record_node(recorder, &scene);
        }
        if (scene.trace != NULL && step > 0) {
            record_trace_line(recorder, &scene);
        }
        record_frame(recorder, &recorder->steps, &scene);
        record_lines(recorder, &scene);
        if (timeline_at_end(recorder->timeline) || step == recorder->limit) {
            return;
        }
    }
}

static void add_code(Buffer *json, Strategy strategy) {
    SCOPED Buffer list = {0};
    Pseudocode code = PSEUDOCODE[strategy];
    for (const CodeLine *line = code.lines; line < code.lines + code.count; line++) {
        begin_item(&list);
        buffer_print(&list, "{\"indent\":%d", line->indent);
        add_text(&list, "text", _(line->text));
        add_text(&list, "remark", C_("remark", line->remark));
        buffer_add(&list, "}");
    }
    add_list(json, "code", &list);
}

/* The notice says whether the search is cut short, and whether a trace is legal. */
static void add_notice(const Recorder *recorder, Buffer *json) {
    SCOPED Buffer notice = {0};
    const Replay *replay = recorder->replay;
    Number limit = number_with_commas(recorder->limit);
    if (!timeline_at_end(recorder->timeline)) {
        buffer_sentence(&notice,
                        replay != NULL
                            ? _("This page is cut at line %s. The trace goes on from there.")
                            : _("This page is cut at step %s. The search goes on from there."),
                        limit.text);
    }
    if (replay != NULL && replay->illegal_line > 0) {
        buffer_sentence(&notice, _("The first illegal move is at line %s."),
                        number_with_commas(replay->illegal_line).text);
    } else if (replay != NULL && replay->all_judged) {
        buffer_sentence(&notice, _("Every move of this trace is legal."));
    }
    add_text(json, "notice", buffer_text(&notice));
}

static void add_run(Recorder *recorder, Strategy strategy, Buffer *json) {
    bool ours = recorder->replay == NULL;
    record_steps(recorder, ours && solve_count(recorder->start, 2) > 1);
    buffer_print(json, "{\"name\":\"%s\"", ours ? strategy_name(strategy) : "");
    add_notice(recorder, json);
    if (ours) {
        add_code(json, strategy);
    } else {
        add_list(json, "trace", &recorder->trace_lines);
    }
    add_list(json, "pieces", &recorder->pieces);
    add_list(json, "nodes", &recorder->nodes);
    add_list(json, "steps", &recorder->steps.json);
    add_list(json, "lines", &recorder->lines.json);
    buffer_add(json, "}");
}

/* A student's page is about the first illegal move, so the usual limit is stretched to reach it. */
static uint64_t usual_limit(const Replay *replay) {
    uint64_t illegal = replay != NULL ? replay->illegal_line : 0;
    return illegal > HANDOUT_USUAL_LIMIT && illegal <= HANDOUT_MOST_STEPS ? illegal
                                                                          : HANDOUT_USUAL_LIMIT;
}

uint64_t handout_record(const Showing *showing, Strategy strategy, uint64_t limit, Buffer *json) {
    const TraceFile *trace = showing_trace(showing);
    Replay replay;
    Recorder recorder = {&showing->start, .replay = trace != NULL ? &replay : NULL};
    recorder.timeline = trace != NULL ? replay_start(&replay, recorder.start, trace)
                                      : timeline_create(strategy, recorder.start);
    if (recorder.timeline == NULL) {
        json->failed = true;
        return 0;
    }
    recorder.piece_numbers = json_object();
    recorder.limit = limit != 0 ? limit : usual_limit(recorder.replay);
    add_run(&recorder, strategy, json);
    bool is_whole = timeline_at_end(recorder.timeline);
    timeline_free(recorder.timeline);
    json_decref(recorder.piece_numbers);
    buffer_free(&recorder.pieces);
    buffer_free(&recorder.steps.json);
    buffer_free(&recorder.lines.json);
    buffer_free(&recorder.nodes);
    buffer_free(&recorder.trace_lines);
    return is_whole ? 0 : recorder.limit;
}
