/* A page that shows one hint on its own board: a technique's worked example, the step that a review
 * points to, or why a suspect digit fails. */
#include "core/language.h"
#include "ui/draw/hint_view.h"
#include "ui/screen/screen.h"

typedef struct {
    Host *host;
    HintPageRoute shown; /* its hint is NULL if there is nothing to picture */
    const char *general; /* how the technique works; NULL unless the page is about a technique */
    Hint example;
    HintReading reading;
} HintPage;

static void open_page(void *state, Host *host, const Route *route) {
    HintPage *page = state;
    HintPageRoute *shown = &page->shown;
    *page = (HintPage){host, route->hint_page, .reading = {.node = WHOLE_HINT}};
    if (shown->heading == NULL) {
        Technique technique = shown->hint->technique;
        shown->heading = hint_title(shown->hint);
        page->general = hint_general(shown->hint);
        bool has_example = technique != TECHNIQUE_COUNT &&
                           hint_example(technique, &shown->position, &page->example);
        shown->hint = has_example ? &page->example : NULL;
    }
}

/* Any key that has no use here closes the page. */
static void act(void *state, Request request) {
    HintPage *page = state;
    int direction = (request.action == DO_NEXT_LINK) - (request.action == DO_PREVIOUS_LINK);
    bool scrolls = scroll_page(&page->reading.scroll, request.key);
    bool steps = direction != 0 && page->shown.hint != NULL &&
                 reading_step(&page->reading, page->shown.hint, direction);
    if (request.action == DO_DRILL && page->shown.offers_drill) {
        open_drill(page->host, page->shown.hint->technique);
    } else if (!scrolls && !steps) {
        host_go(page->host, GO_BACK);
    }
}

/* An example is easier to take in with only the candidates that bear on it: those of its own cells,
 * and the other places of its digit if it has just one. */
static void hide_other_candidates(Board *board, const Explanation *told) {
    DigitSet digits = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        digits |= told->evidence[cell];
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        CellLook *look = &board->cells[cell];
        if (look->badge == 0 && look->ground == GROUND_NONE && told->evidence[cell] == 0) {
            bool shows_places = told->node_count > 0 || digits_count(digits) == 1;
            look->notes &= (shows_places ? digits : 0) | told->eliminate[cell];
        }
    }
}

static void draw_keys(const HintPage *page, Canvas *canvas, Rect area, bool has_chain) {
    const LegendEntry entries[] = {
        {page->shown.before_drill, 1, DO_ACCEPT, _("start the drill")},
        {!page->shown.before_drill, 1, DO_CANCEL, _("back")},
        {page->shown.offers_drill, 2, DO_DRILL, _("drill")},
        {has_chain, 2, DO_NEXT_LINK, _("next step")},
        {has_chain, 2, DO_PREVIOUS_LINK, _("previous")},
    };
    draw_legend(canvas, last_rows(area, 1), SCOPE_PLAY, entries, COUNT_OF(entries));
}

static Rect draw_without_picture(HintPage *page, Canvas *canvas) {
    enum { TEXT_WIDTH = 64 };
    Rect stage = centred(canvas_size(canvas), USUAL_WIDTH, USUAL_HEIGHT);
    Rect text =
        centred(canvas_size(canvas), smaller(TEXT_WIDTH, stage.width - 2), stage.height - 4);
    draw_title(canvas, stage, page->shown.heading);
    draw_scrolling(&page->reading.scroll, canvas, text, &(Paragraph){.text = page->general}, 1);
    draw_keys(page, canvas, stage, false);
    return stage;
}

static Rect draw(void *state, Canvas *canvas) {
    HintPage *page = state;
    if (page->shown.hint == NULL) {
        return draw_without_picture(page, canvas);
    }
    SCOPED_EXPLANATION told = explain(page->shown.hint);
    BoardLayout layout = board_layout(canvas);
    draw_title(canvas, layout.header, page->shown.heading);
    Board board = board_in(&layout, &page->shown.position);
    board_show_hint_reason(&board, page->shown.hint, page->reading.node);
    SCOPED Buffer lead = {0};
    if (page->general != NULL) {
        hide_other_candidates(&board, &told);
        buffer_print(&lead, "%s\n%s", page->general, _("On this board, for example:"));
    } else if (page->shown.hint->kind != HINT_SUSPECTS) {
        buffer_add(&lead, hint_title(page->shown.hint));
    }
    board_draw(&board, canvas);
    draw_hint_text(
        &page->reading, canvas, layout.panel, page->shown.hint,
        (Paragraph){page->general != NULL ? INK_TEXT : INK_NOTICE, buffer_text(&lead), false});
    draw_keys(page, canvas, layout.legend, told.node_count > 0);
    return layout.stage;
}

const Screen HINT_PAGE_SCREEN = {
    .state_size = sizeof(HintPage),
    .scope = SCOPE_PLAY,
    .takes_every_key = true,
    .open = open_page,
    .act = act,
    .draw = draw,
};
