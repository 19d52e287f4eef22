/* The bar first appears after DELAY_MS, so that quick work shows none. Each public function takes
 * the bar's lock, and `describe` and `draw` are called with it held. */
#include "progress_bar.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "cli/streams.h"
#include "core/clock.h"
#include "core/columns.h"
#include "core/language.h"

enum { DELAY_MS = 500, FRAME_MS = 100, BAR_WIDTH = 20, USUAL_COLUMNS = 80 };

static int terminal_columns(void) {
    struct winsize size;
    bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : USUAL_COLUMNS;
}

/* Where the size of the whole is not known, a block travels along the bar. */
static void describe(const ProgressBar *bar, int64_t elapsed_ms, Buffer *line) {
    bool known = bar->fraction > 0;
    int end =
        known ? (int)(bar->fraction * (int)BAR_WIDTH) : (int)(elapsed_ms / FRAME_MS % BAR_WIDTH);
    buffer_add(line, "[");
    for (int i = 0; i < BAR_WIDTH; i++) {
        buffer_add(line, (known ? i < end : i == end) ? "#" : "-");
    }
    buffer_add(line, "]");
    if (known) {
        buffer_print(line, " %3d%%", (int)(bar->fraction * 100));
    }
    int seconds = (int)(elapsed_ms / 1000);
    buffer_print(line, "  %d:%02d", seconds / 60, seconds % 60);
    if (bar->puzzles > 0) {
        buffer_print(line, _("  %s done"), number_with_commas((uint64_t)bar->puzzles).text);
    }
    long tried = atomic_load(&bar->tried.done);
    if (tried > 0) {
        buffer_print(line, _("  %s tried"), number_with_commas((uint64_t)tried).text);
    }
    buffer_print(line, "  %s", buffer_text(&bar->detail));
}

/* Overwrites the last frame with a carriage return and spaces, which work on every terminal. */
static void draw(ProgressBar *bar, int64_t now_ms) {
    SCOPED Buffer line = {0};
    describe(bar, now_ms - bar->start_ms, &line);
    int room = terminal_columns() - 1;
    const char *text = buffer_text(&line);
    SCOPED Buffer frame = {0};
    buffer_print(&frame, "\r%.*s", (int)(text_fit(text, room) - text), text);
    int columns = frame.failed ? 0 : text_columns(frame.bytes + 1);
    for (; columns < bar->columns && columns < room; columns++) {
        buffer_add(&frame, " ");
    }
    bar->columns = columns;
    stderr_put(buffer_text(&frame));
}

static bool runs_in_background(void) {
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return foreground >= 0 && foreground != getpgrp();
}

static void draw_if_due(ProgressBar *bar) {
    int64_t now = monotonic_ms();
    if (!bar->enabled || bar->hidden > 0 || now < bar->next_draw_ms) {
        return;
    }
    bar->next_draw_ms = now + FRAME_MS;
    if (!runs_in_background()) {
        draw(bar, now);
    }
}

static void tick(void *context, Progress *unused) {
    (void)unused;
    ProgressBar *bar = context;
    pthread_mutex_lock(&bar->lock);
    while (bar->ticking) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        long nanoseconds = until.tv_nsec + FRAME_MS * 1000000L;
        until.tv_sec += nanoseconds / 1000000000;
        until.tv_nsec = nanoseconds % 1000000000;
        pthread_cond_timedwait(&bar->stopping, &bar->lock, &until);
        draw_if_due(bar);
    }
    pthread_mutex_unlock(&bar->lock);
}

void progress_bar_start(ProgressBar *bar, bool ticking) {
    *bar = (ProgressBar){.enabled = isatty(STDERR_FILENO),
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .stopping = PTHREAD_COND_INITIALIZER,
                         .start_ms = monotonic_ms()};
    bar->next_draw_ms = bar->start_ms + DELAY_MS;
    pthread_mutex_lock(&bar->lock);
    bar->ticking = bar->enabled && ticking && job_try_start(&bar->ticker, tick, bar);
    pthread_mutex_unlock(&bar->lock);
}

void progress_bar_stop(ProgressBar *bar) {
    progress_bar_hide(bar);
    pthread_mutex_lock(&bar->lock);
    bar->ticking = false;
    pthread_cond_signal(&bar->stopping);
    pthread_mutex_unlock(&bar->lock);
    job_wait(&bar->ticker);
    buffer_free(&bar->detail);
}

void progress_bar_update(ProgressBar *bar, long puzzles, double fraction) {
    pthread_mutex_lock(&bar->lock);
    bar->puzzles = puzzles;
    bar->fraction = fraction < 1 ? fraction : 1;
    buffer_clear(&bar->detail);
    draw_if_due(bar);
    pthread_mutex_unlock(&bar->lock);
}

void progress_bar_detail(ProgressBar *bar, const char *format, ...) {
    if (!bar->enabled) {
        return; /* every thread calls this often, so it spares them the lock */
    }
    pthread_mutex_lock(&bar->lock);
    va_list arguments;
    va_start(arguments, format);
    buffer_clear(&bar->detail);
    buffer_vprint(&bar->detail, format, arguments);
    va_end(arguments);
    draw_if_due(bar);
    pthread_mutex_unlock(&bar->lock);
}

void progress_bar_hide(ProgressBar *bar) {
    pthread_mutex_lock(&bar->lock);
    bar->hidden++;
    if (bar->columns > 0) {
        fprintf(stderr, "\r%*s\r", bar->columns, "");
        bar->columns = 0;
    }
    pthread_mutex_unlock(&bar->lock);
}

void progress_bar_allow(ProgressBar *bar) {
    pthread_mutex_lock(&bar->lock);
    bar->hidden--;
    pthread_mutex_unlock(&bar->lock);
}
