/* The daily puzzles: a list of the levels, and a calendar to choose the day. */
#include "core/language.h"
#include "game/labels.h"
#include "menu.h"

enum { WEEK = 7, DAY_WIDTH = 4, MOST_WEEKS = 6 };

typedef struct {
    Menu menu;
    SavedGames saved;
    Day today, chosen;
} Daily;

static void choose_day(Daily *daily, Day day) {
    daily->chosen = clamped(day, 1, daily->today);
}

static void describe(const Menu *menu, int index, MenuRow *row) {
    const Daily *daily = (const Daily *)menu;
    DailyResult result = daily_result(&daily->saved, daily->chosen);
    buffer_add(&row->label, level_title((Level)index));
    if ((result.finished >> index & 1U) != 0) {
        buffer_add(&row->detail, _("✓ solved"));
    } else if ((result.started >> index & 1U) != 0) {
        buffer_add(&row->detail, _("started"));
    }
}

static void choose(Menu *menu, int index) {
    open_daily_puzzle(menu->host, (Level)index, ((Daily *)menu)->chosen);
}

static void step_day(Menu *menu, int index, int direction) {
    (void)index;
    choose_day((Daily *)menu, ((Daily *)menu)->chosen + direction);
}

static void draw_day(const Daily *daily, Canvas *canvas, int x, int y, Day day) {
    DailyResult result = daily_result(&daily->saved, day);
    int number = date_of(day).day;
    Style style = {day == daily->today ? INK_STRONG : INK_TEXT,
                   day == daily->chosen ? GROUND_CURSOR : GROUND_NONE,
                   click_action(DO_DAY, number)};
    style = day > daily->today ? inked(INK_RULE) : style;
    x = canvas_print(canvas, x, y, style, "%s%2d", day == daily->chosen ? "›" : " ", number);
    style.ink = result.finished != 0 ? INK_GOOD : INK_DIM;
    canvas_text(canvas, x, y, style, result.finished != 0 ? "✓" : result.started != 0 ? "·" : " ");
}

static void draw_calendar(const Menu *menu, Canvas *canvas, Rect area) {
    static const char *const months[] = {N_("January %d"), N_("February %d"), N_("March %d"),
                                         N_("April %d"),   N_("May %d"),      N_("June %d"),
                                         N_("July %d"),    N_("August %d"),   N_("September %d"),
                                         N_("October %d"), N_("November %d"), N_("December %d")};
    static const char *const weekdays[WEEK] = {N_("Mo"), N_("Tu"), N_("We"), N_("Th"),
                                               N_("Fr"), N_("Sa"), N_("Su")};
    const Daily *daily = (const Daily *)menu;
    Date date = date_of(daily->chosen);
    Day first = day_of(date.year, date.month, 1);
    SCOPED Buffer text = {0};
    buffer_print(&text, _(months[date.month - 1]), date.year);
    canvas_centre(canvas, (Rect){area.x, area.y, WEEK * DAY_WIDTH, 1}, inked(INK_STRONG),
                  buffer_text(&text));
    canvas_text(canvas, area.x, area.y, key_button(INK_ACCENT, PAGE_UP_KEY), " ‹ ");
    canvas_right(canvas, area.x + WEEK * DAY_WIDTH, area.y, key_button(INK_ACCENT, PAGE_DOWN_KEY),
                 " › ");
    for (int weekday = 0; weekday < WEEK; weekday++) {
        canvas_right(canvas, area.x + (weekday + 1) * DAY_WIDTH - 1, area.y + 1, inked(INK_DIM),
                     _(weekdays[weekday]));
    }
    for (Day day = first; day < day_of(date.year, date.month + 1, 1); day++) {
        int place = date_of(first).weekday + day - first;
        draw_day(daily, canvas, area.x + place % WEEK * DAY_WIDTH, area.y + 2 + place / WEEK, day);
    }
    area = below(area, 2 + MOST_WEEKS);
    int streak = daily_streak(&daily->saved, daily->today);
    buffer_clear(&text);
    buffer_print(&text,
                 streak == 0 ? _("No streak yet.")
                             : P_("Streak: %d day.", "Streak: %d days.", streak),
                 streak);
    area = draw_paragraph(canvas, area, streak > 0 ? INK_GOOD : INK_TEXT, buffer_text(&text));
    canvas_wrap(canvas, area, inked(INK_DIM),
                area.height >= 3 ? _("✓ solved   · started\n⟦PgUp⟧ ⟦PgDn⟧ month") : "");
}

static void open_daily(void *state, Host *host, const Route *route) {
    static const MenuKind kind = {.title = N_("Daily puzzles"),
                                  .describe = describe,
                                  .choose = choose,
                                  .adjust = step_day,
                                  .adjust_label = N_("day"),
                                  .draw_about = draw_calendar};
    (void)route;
    Daily *daily = state;
    menu_open(&daily->menu, host, &kind, LEVEL_COUNT);
    daily->saved = session_list(&host->session);
    daily->today = daily->chosen = day_today();
    daily->menu.selected = (int)player_level(&daily->saved);
}

static void act(void *state, Request request) {
    Daily *daily = state;
    Date date = date_of(daily->chosen);
    if (request.action == DO_DAY) {
        choose_day(daily, day_of(date.year, date.month, request.value));
    } else if (request_pages(request)) {
        int month = date.month + (request.action == DO_PAGE_DOWN ? 1 : -1);
        /* The 31st becomes the last day of a shorter month. */
        choose_day(daily,
                   smaller(day_of(date.year, month, date.day), day_of(date.year, month + 1, 0)));
    } else {
        menu_act(state, request);
    }
}

static void close_daily(void *state) {
    saved_games_free(&((Daily *)state)->saved);
}

const Screen DAILY_MENU_SCREEN = {
    .state_size = sizeof(Daily),
    .scope = SCOPE_MENU,
    .open = open_daily,
    .act = act,
    .draw = menu_draw,
    .close = close_daily,
};
