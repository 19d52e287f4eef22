/* The screen of statistics: the times, the recent games and the trend. */
#include "core/language.h"
#include "game/labels.h"
#include "ui/screen/screen.h"

typedef enum { TIMES_TAB, RECENT_TAB, TREND_TAB, TAB_COUNT } StatisticsTab;

typedef struct {
    Host *host;
    Statistics statistics;
    StatisticsTab tab;
    int selected; /* among the recent games */
} StatisticsPage;

enum { LEVEL_WIDTH = 9, COLUMN_WIDTH = 9, TABLE_WIDTH = 3 * COLUMN_WIDTH, TABLE_GAP = 6 };

static const char *row_name(int row) {
    return row == UNRATED_ROW ? level_label(NO_RATING) : level_word((Level)row);
}

static void draw_row(Canvas *canvas, int x, int y, Ink ink, const char *const cells[3]) {
    for (int column = 0; column < 3; column++) {
        canvas_right(canvas, x + (column + 1) * COLUMN_WIDTH, y, inked(ink), cells[column]);
    }
}

/* `pitch` is how many rows each level takes. */
static void draw_table(Canvas *canvas, int x, int y, int pitch, const Times *times) {
    for (int row = 0; row < STATISTICS_ROWS; row++) {
        const Times *time = &times[row];
        Number finished = number_with_commas((uint64_t)time->finished);
        Label best = time->timed > 0 ? clock_label(time->best_ms) : (Label){"-"};
        Label median = time->timed > 0 ? clock_label(time->median_ms) : (Label){"-"};
        draw_row(canvas, x, y + pitch * row, time->finished > 0 ? INK_TEXT : INK_DIM,
                 (const char *[]){finished.text, best.text, median.text});
    }
}

/* Two tables, side by side if there is room. */
static void draw_times(const Statistics *statistics, Canvas *canvas, Rect area) {
    const char *const headings[] = {_("Unaided"), _("With hints or solve")};
    const char *const columns[] = {_("Finished"), _("Best"), _("Median")};
    const Times *tables[] = {statistics->unaided, statistics->helped};
    bool wide = area.width >= LEVEL_WIDTH + 2 * TABLE_WIDTH + TABLE_GAP;
    int pitch = wide && area.height >= 3 + 2 * STATISTICS_ROWS ? 2 : 1;
    for (int i = 0; i < COUNT_OF(tables); i++) {
        int x = area.x + LEVEL_WIDTH + (wide ? i * (TABLE_WIDTH + TABLE_GAP) : 0);
        int y = area.y + (wide ? 0 : i * (STATISTICS_ROWS + 2));
        int over_first_column = x + COLUMN_WIDTH - text_columns(columns[0]);
        canvas_text(canvas, wide ? over_first_column : area.x, y, inked(INK_STRONG), headings[i]);
        /* When one table is above the other, only the first names the columns. */
        if (wide || i == 0) {
            draw_row(canvas, x, y + wide, INK_DIM, columns);
        }
        y += 1 + wide + (pitch - 1);
        draw_table(canvas, x, y, pitch, tables[i]);
        for (int row = 0; row < STATISTICS_ROWS; row++) {
            canvas_text(canvas, area.x, y + pitch * row, inked(INK_TEXT), row_name(row));
        }
    }
}

static const char *manner_of(const GameFacts *facts) {
    if (facts->finish == FINISHED_BY_SOLVE) {
        return _("by solve");
    }
    if (facts->finish == FINISHED_HELPED) {
        return _("helped");
    }
    return facts->imported ? _("imported") : _("unaided");
}

static void draw_recent_game(const StatisticsPage *page, Canvas *canvas, Rect line, int index) {
    enum { SECOND_NS = 1000000000, LEVEL_X = 12, TIME_END = 27, MANNER_X = 29, TITLE_X = 40 };
    const GameFacts *facts = &page->statistics.recent[index].facts;
    bool selected = index == page->selected;
    Style style =
        draw_list_row(canvas, (Rect){line.x - 1, line.y, line.width + 1, 1}, index, selected);
    Style faint = with_ink(style, selected ? INK_TEXT : INK_DIM);
    Style strong = with_ink(style, INK_STRONG);
    /* The remainder keeps the time of a damaged save from overflowing. */
    canvas_print(canvas, line.x, line.y, faint, "%.10s",
                 date_label(facts->finished_at % (INT64_MAX / SECOND_NS) * SECOND_NS).text);
    canvas_text(canvas, line.x + LEVEL_X, line.y, style, level_label(facts->rating));
    canvas_right(canvas, line.x + TIME_END, line.y, game_has_time(facts) ? strong : faint,
                 clock_label(facts->finish_ms).text);
    canvas_text(canvas, line.x + MANNER_X, line.y, faint, manner_of(facts));
    canvas_clip(canvas, line.x + TITLE_X, line.y, line.width - TITLE_X, faint,
                title_shown(facts->title).text);
}

static void draw_recent(const StatisticsPage *page, Canvas *canvas, Rect area) {
    const Statistics *statistics = &page->statistics;
    if (statistics->recent_count == 0) {
        canvas_wrap(canvas, area, inked(INK_TEXT), _("You have not finished a game yet."));
    }
    int rows = area.height - 1;
    int first = page->selected / rows * rows;
    for (int i = first; i < statistics->recent_count && i < first + rows; i++) {
        draw_recent_game(page, canvas, first_rows(below(area, i - first), 1), i);
    }
}

static int64_t mean_of(const int64_t *times, int count) {
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += times[i];
    }
    return sum / count;
}

/* Compares the later half of the games with the earlier half. */
static void draw_change(const Trend *trend, Canvas *canvas, Rect area) {
    enum { LEAST_GAMES = 4, STEADY_PERCENT = 5 };
    int half = trend->count / 2;
    SCOPED Buffer text = {0};
    int percent = 0;
    if (trend->count < LEAST_GAMES) {
        buffer_add(&text, _("too few games to tell"));
    } else {
        /* Each mean gets a millisecond more, so that it cannot be 0. */
        int64_t before = mean_of(trend->times_ms, half) + 1;
        int64_t change =
            (mean_of(trend->times_ms + trend->count - half, half) + 1 - before) * 100 / before;
        percent = change < INT16_MAX ? (int)change : INT16_MAX;
        buffer_print(&text,
                     percent <= -STEADY_PERCENT  ? _("%d%% less time lately")
                     : percent >= STEADY_PERCENT ? _("%d%% more time lately")
                                                 : _("steady"),
                     percent < 0 ? -percent : percent);
    }
    canvas_clip(canvas, area.x, area.y, area.width,
                inked(percent <= -STEADY_PERCENT ? INK_GOOD : INK_DIM), buffer_text(&text));
}

static void draw_trends(const Statistics *statistics, Canvas *canvas, Rect area) {
    static const uint32_t bars[] = U"▁▂▃▄▅▆▇█";
    enum { BAR_COUNT = 8, CHANGE_X = LEVEL_WIDTH + TREND_GAMES + 3, CHANGE_WIDTH = 22 };
    area = draw_paragraph(
        canvas, area, INK_DIM,
        _("Your last 20 unaided times at each level, oldest first. Lower is faster."));
    bool wide = area.width >= CHANGE_X + CHANGE_WIDTH;
    for (int row = 0; row < STATISTICS_ROWS && 2 * row + 1 < area.height; row++) {
        const Trend *trend = &statistics->trends[row];
        int y = area.y + 2 * row;
        canvas_text(canvas, area.x, y, inked(trend->count > 0 ? INK_TEXT : INK_DIM), row_name(row));
        int64_t longest = 1;
        for (int i = 0; i < trend->count; i++) {
            longest = trend->times_ms[i] > longest ? trend->times_ms[i] : longest;
        }
        for (int i = 0; i < trend->count; i++) {
            canvas_put(canvas, area.x + LEVEL_WIDTH + i, y, inked(INK_ENTRY),
                       bars[trend->times_ms[i] * (BAR_COUNT - 1) / longest]);
        }
        int x = wide ? CHANGE_X : LEVEL_WIDTH;
        if (trend->count > 0) {
            draw_change(trend, canvas, (Rect){area.x + x, y + !wide, area.width - x, 1});
        }
    }
}

static void open_page(void *state, Host *host, const Route *route) {
    (void)route;
    SavedGames saved = session_list(&host->session);
    *(StatisticsPage *)state = (StatisticsPage){.host = host, .statistics = statistics_of(&saved)};
    saved_games_free(&saved);
}

static void act_on_recent(StatisticsPage *page, Request request) {
    enum { PAGE_ROWS = 10 };
    page->selected =
        row_requested(page->selected, page->statistics.recent_count, PAGE_ROWS, request);
    if (request.action == DO_ACCEPT || request.action == DO_ROW) {
        host_open(page->host,
                  &(Route){SCREEN_REVIEW, .review = page->statistics.recent[page->selected].id});
    }
}

static bool shows_games(const StatisticsPage *page) {
    return page->tab == RECENT_TAB && page->statistics.recent_count > 0;
}

static void act(void *state, Request request) {
    StatisticsPage *page = state;
    bool next = request.action == DO_RIGHT || request.key == TAB_KEY;
    bool previous = request.action == DO_LEFT || request.key == BACK_TAB_KEY;
    if (next || previous) {
        page->tab = (StatisticsTab)wrapped((int)page->tab + (next ? 1 : -1), TAB_COUNT);
    } else if (request.action == DO_TAB) {
        page->tab = (StatisticsTab)request.value;
    } else if (request.action == DO_OPEN) {
        open_by_name(page->host, request.argument);
    } else if (!host_leave(page->host, request.action) && shows_games(page)) {
        act_on_recent(page, request);
    }
}

static void draw_tabs(const StatisticsPage *page, Canvas *canvas, Rect line) {
    static const char *const names[TAB_COUNT] = {N_("Times"), N_("Recent"), N_("Trend")};
    int x = line.x;
    for (StatisticsTab tab = 0; tab < TAB_COUNT; tab++) {
        x = draw_tab(canvas, x, line.y, (int)tab, tab == page->tab, _(names[tab])) + 1;
    }
}

static void draw_keys(const StatisticsPage *page, Canvas *canvas, Rect line) {
    const LegendEntry entries[] = {
        {true, 3, DO_LEFT, ""},
        {true, 3, DO_RIGHT, _("page")},
        {shows_games(page), 2, DO_ACCEPT, _("review")},
        {true, 1, DO_CANCEL, _("back")},
        {true, 4, DO_HELP, _("help")},
        {true, 5, DO_QUIT, _("leave")},
    };
    draw_legend(canvas, line, SCOPE_MENU, entries, COUNT_OF(entries));
}

static Rect draw(void *state, Canvas *canvas) {
    const StatisticsPage *page = state;
    Rect stage = centred(canvas_size(canvas), USUAL_WIDTH, USUAL_HEIGHT);
    int gap = stage.height >= LEAST_HEIGHT;
    Rect body = within_margins(below(first_rows(stage, stage.height - 1), 1 + gap),
                               stage.width >= USUAL_WIDTH ? 4 : 1);
    draw_title(canvas, stage, _("Statistics"));
    draw_tabs(page, canvas, first_rows(body, 1));
    if (page->tab == TIMES_TAB) {
        draw_times(&page->statistics, canvas, below(body, 2));
    } else if (page->tab == RECENT_TAB) {
        draw_recent(page, canvas, below(body, 2));
    } else {
        draw_trends(&page->statistics, canvas, below(body, 2));
    }
    const Message *message = &page->host->message;
    if (host_has_message(page->host)) {
        canvas_fill(canvas, last_rows(body, 2), inked(INK_TEXT), ' ');
        canvas_wrap(canvas, last_rows(body, 2), inked(message->ink), message->text);
    }
    draw_keys(page, canvas, last_rows(stage, 1));
    return stage;
}

const Screen STATISTICS_SCREEN = {
    .state_size = sizeof(StatisticsPage),
    .scope = SCOPE_MENU,
    .open = open_page,
    .act = act,
    .draw = draw,
};
