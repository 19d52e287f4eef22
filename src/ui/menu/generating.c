/* Makes a new puzzle and opens it. The screen is seen only if that takes a while. */
#include "core/job.h"
#include "core/language.h"
#include "ui/screen/screen.h"

enum { PATIENCE_MS = 150 };

typedef struct {
    Host *host;
    GeneratingRoute wanted;
    Job job;
    bool found;
    Grid puzzle;
    Rating rating;
} Generating;

static void generate(void *context, Progress *progress) {
    Generating *work = context;
    work->found = generate_puzzle(&work->wanted.request, &work->puzzle, &work->rating, progress);
}

static Number puzzles_tried(const Generating *work) {
    return number_with_commas((uint64_t)atomic_load(&work->job.progress.done));
}

static void collect(Generating *work, int patience_ms) {
    if (!job_collect(&work->job, patience_ms)) {
        return;
    }
    if (work->found) {
        Position position = position_from_givens(&work->puzzle);
        GameFacts facts = {.rating = work->rating.tenths, .daily = work->wanted.daily};
        text_print(facts.title, sizeof facts.title, "%s", work->wanted.title.text);
        open_puzzle(work->host, &position, &facts, PLAY_BEGIN);
    } else {
        host_go(work->host, GO_HOME);
        host_say(work->host, INK_BAD,
                 _("No such puzzle turned up in %s tries. Ask for another kind."),
                 puzzles_tried(work).text);
    }
}

static void start(void *state, Host *host, const Route *route) {
    Generating *work = state;
    work->host = host;
    work->wanted = route->generating;
    job_start(&work->job, generate, work);
    collect(work, PATIENCE_MS);
}

static void act(void *state, Request request) {
    host_leave(((Generating *)state)->host, request.action);
}

static Rect draw(void *state, Canvas *canvas) {
    const LegendEntry cancel = {true, 1, DO_CANCEL, _("cancel")};
    Rect stage = centred(canvas_size(canvas), USUAL_WIDTH, USUAL_HEIGHT);
    draw_title(canvas, stage, _("New game"));
    SCOPED Buffer text = {0};
    buffer_print(&text, _("Looking for a puzzle: %s tried"), puzzles_tried(state).text);
    canvas_centre(canvas, stage, inked(INK_TEXT), buffer_text(&text));
    draw_legend(canvas, last_rows(stage, 1), SCOPE_MENU, &cancel, 1);
    return stage;
}

static void tick(void *state) {
    collect(state, 0);
}

static Job *job_of(void *state) {
    return &((Generating *)state)->job;
}

static void stop(void *state) {
    job_cancel(&((Generating *)state)->job);
}

const Screen GENERATING_SCREEN = {
    .state_size = sizeof(Generating),
    .scope = SCOPE_MENU,
    .open = start,
    .act = act,
    .draw = draw,
    .tick = tick,
    .job = job_of,
    .close = stop,
};
