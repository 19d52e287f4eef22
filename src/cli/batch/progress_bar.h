/* One line on standard error that shows long work going on. If standard error is no terminal, these
 * functions show nothing. Any thread may call them. */
#ifndef DFSUDOKU_CLI_BATCH_PROGRESS_BAR_H
#define DFSUDOKU_CLI_BATCH_PROGRESS_BAR_H

#include "core/buffer.h"
#include "core/job.h"

typedef struct {
    bool enabled;
    pthread_mutex_t lock;
    pthread_cond_t stopping;
    Job ticker;
    bool ticking;

    int hidden;  /* how many callers want it out of the way */
    int columns; /* how wide the line on the screen is */
    int64_t start_ms, next_draw_ms;

    long puzzles;    /* answered so far */
    double fraction; /* of the whole; 0 where that is not known */
    Progress tried;
    Buffer detail;
} ProgressBar;

/* With `ticking`, a thread keeps the bar moving between updates. */
void progress_bar_start(ProgressBar *bar, bool ticking);
void progress_bar_stop(ProgressBar *bar);

void progress_bar_update(ProgressBar *bar, long puzzles, double fraction);

/* Says how far one long puzzle has got, until the next update. */
void progress_bar_detail(ProgressBar *bar, const char *format, ...) PRINTF_LIKE(2);

/* Clears the bar's line, and keeps it clear until the matching progress_bar_allow. */
void progress_bar_hide(ProgressBar *bar);
void progress_bar_allow(ProgressBar *bar);

#endif
