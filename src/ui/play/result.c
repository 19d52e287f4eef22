/* What is shown once the puzzle is solved: the time, the records, and a daily puzzle's line to
 * share. */
#include "play.h"

#include <limits.h>
#include <string.h>

#include "core/language.h"
#include "game/labels.h"
#include "game/review.h"

void result_begin(Play *play) {
    const GameFacts *facts = &play->game->facts;
    const SavedGames *saved = session_known_games(&play->host->session);
    Statistics statistics = statistics_of(saved);
    const Times *times = facts->finish == FINISHED_UNAIDED ? statistics.unaided : statistics.helped;
    Review review = review_of(play->game);
    play->result = (Result){.celebration_end = play->host->now + CELEBRATION_MS,
                            .record = times[statistics_row(facts->rating)],
                            .mistakes = review.mistakes,
                            .waits = review.waits,
                            .streak = daily_streak(saved, day_today()),
                            .daily_is_open = daily_result(saved, day_today()).finished == 0};
    review_free(&review);
    play->tools = (Tools){.digit_first = play->tools.digit_first};
    play->messages = (Scroll){0};
}

void result_review(Play *play) {
    if (game_is_solved(play->game)) {
        host_open(play->host, &(Route){SCREEN_REVIEW, .review = play->host->session.id});
    } else {
        host_say(play->host, INK_TEXT, _("The review comes when the puzzle is solved."));
    }
}

static bool is_finished_daily(const Game *game) {
    return game_is_solved(game) && game->facts.daily != NOT_DAILY &&
           game_was_played_out(&game->facts);
}

/* The line says how the game went, and gives away nothing about any cell. */
static void write_share_line(Buffer *line, const Play *play) {
    const GameFacts *facts = &play->game->facts;
    int mistakes = play->result.mistakes;
    buffer_print(line, "dfsudoku %s · %s · %s · ", day_to_text(facts->daily).text,
                 level_label(facts->rating), clock_label(facts->finish_ms).text);
    buffer_print(line, mistakes == 0 ? _("no mistakes") : P_("%d mistake", "%d mistakes", mistakes),
                 mistakes);
    buffer_print(line, " · %s", facts->finish == FINISHED_UNAIDED ? _("unaided") : _("with help"));
    if (play->result.streak > 1) {
        buffer_add(line, " · ");
        buffer_print(line, _("%d days in a row"), play->result.streak);
    }
}

bool result_share(Play *play) {
    if (!is_finished_daily(play->game)) {
        return false;
    }
    SCOPED Buffer line = {0};
    write_share_line(&line, play);
    host_copy(play->host, buffer_text(&line));
    host_say(play->host, INK_TEXT,
             _("Copied, if your terminal allows it. It is also printed when you quit."));
    return true;
}

void result_farewell(const Play *play, Buffer *farewell) {
    if (play->game != NULL && is_finished_daily(play->game)) {
        write_share_line(farewell, play);
        buffer_add(farewell, "\n");
    }
}

/* Breaks the line to share between its parts, and never inside one. */
static void fold_share_line(Buffer *folded, const char *line, int width) {
    static const char separator[] = " · ";
    int used = 0;
    while (*line != '\0') {
        const char *end = strstr(line, separator);
        SCOPED Buffer part = {0};
        buffer_write(&part, line, end != NULL ? (size_t)(end - line) : strlen(line));
        line += part.size + (end != NULL ? strlen(separator) : 0);
        int columns = text_columns(buffer_text(&part));
        if (used > 0) {
            used += text_columns(separator);
            used = used + columns <= width ? used : 0;
            buffer_add(folded, used > 0 ? separator : "\n");
        }
        buffer_add(folded, buffer_text(&part));
        used += columns;
    }
}

static Rect draw_banner(Canvas *canvas, Rect area) {
    enum { LEAST_ROWS = 18 };
    /* Translators: the word SOLVED in large letters, up to 5 rows of 36 columns. */
    const char *banner = _("█▀▀ █▀█ █   █ █ █▀▀ █▀▄\n"
                           "▀▀█ █ █ █   █ █ █▀▀ █ █\n"
                           "▀▀▀ ▀▀▀ ▀▀▀  ▀  ▀▀▀ ▀▀");
    int rows = text_line_count(banner, INT_MAX);
    if (canvas_draws_ascii(canvas) || text_line_count(banner, area.width) > rows ||
        area.height < LEAST_ROWS) {
        return area;
    }
    return draw_paragraph(canvas, area, INK_GOOD, banner);
}

static void describe_record(Buffer *text, const GameFacts *facts, const Times *record) {
    if (facts->imported && facts->finish != FINISHED_BY_SOLVE) {
        buffer_add(text, _("Lessons, and puzzles that you bring, set no record."));
    } else if (game_has_time(facts) && record->timed > 1) {
        buffer_print(text,
                     facts->finish == FINISHED_UNAIDED
                         ? _("This level, unaided: %d finished, best %s, median %s.")
                         : _("This level, with help: %d finished, best %s, median %s."),
                     record->finished, clock_label(record->best_ms).text,
                     clock_label(record->median_ms).text);
    }
}

void result_draw(Play *play, Canvas *canvas, Rect area) {
    const GameFacts *facts = &play->game->facts;
    const Result *result = &play->result;
    SCOPED Buffer solved = {0};
    SCOPED Buffer share = {0};
    SCOPED Buffer times = {0};
    SCOPED Buffer review = {0};
    buffer_print(&solved, facts->helped ? _("Solved in %s, with help.") : _("★ Solved in %s! ★"),
                 clock_label(facts->elapsed_ms).text);
    bool is_daily = is_finished_daily(play->game);
    if (is_daily) {
        if (result->streak > 0) {
            buffer_add(&solved, "\n");
            buffer_print(&solved, P_("Streak: %d day.", "Streak: %d days.", result->streak),
                         result->streak);
        }
        SCOPED Buffer line = {0};
        write_share_line(&line, play);
        fold_share_line(&share, buffer_text(&line), area.width);
    }
    describe_record(&times, facts, &result->record);
    if (game_was_played_out(facts)) {
        buffer_sentence(&review, "%s", review_label(result->mistakes, result->waits).text);
        buffer_sentence(&review, _("⟦V⟧ replays the game."));
    }
    bool best = !facts->helped && game_has_time(facts) && result->record.timed > 1 &&
                result->record.best_ms == facts->elapsed_ms;
    const Paragraph paragraphs[] = {
        {INK_GOOD, buffer_text(&solved), false},
        host_message(play->host),
        {INK_NOTICE, best ? _("Your best time at this level!") : "", false},
        {INK_TEXT, is_daily ? _("⟦y⟧ copies, to share:") : "", false},
        {INK_STRONG, buffer_text(&share), true},
        {INK_TEXT, buffer_text(&review), false},
        {INK_TEXT, buffer_text(&times), false},
        {INK_TEXT, result->daily_is_open ? _("Today's puzzle is waiting: ⟦D⟧") : "", false},
    };
    draw_scrolling(&play->messages, canvas, is_daily ? area : draw_banner(canvas, area), paragraphs,
                   COUNT_OF(paragraphs));
}
