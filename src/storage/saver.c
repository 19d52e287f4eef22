/* The thread that writes games. It works through a queue of tasks, each a copy of one game. A task
 * that fails stays in the queue, so its game is not lost: it is tried again after the next move,
 * and at the end it is handed back to be printed. */
#include "storage_parts.h"

#include <assert.h>
#include <stdlib.h>

/* One state of a game or a page, to be written. */
typedef struct SaveTask {
    struct SaveTask *next;
    GameId id;
    Game game;
    int lock; /* to release once the game is written; negative if there is none */
    bool due; /* it has yet to be tried; one that failed is due again after the next submit */
} SaveTask;

struct Saver {
    Store store;
    Job job;
    pthread_mutex_t mutex;
    pthread_cond_t changed;

    /* The mutex guards all of the following. */
    SaveTask *tasks;   /* oldest first; at most one for each game, not counting `running` */
    SaveTask *running; /* the one of them that is being written, or NULL */
    GameId last;
    bool last_due; /* `last` is not yet on the disk */
    int error;
    bool stopping;
};

static SaveTask *first_due(const Saver *saver) {
    SaveTask *task = saver->tasks;
    while (task != NULL && !task->due) {
        task = task->next;
    }
    return task;
}

static void discard(Saver *saver, SaveTask *task) {
    assert(task != saver->running);
    SaveTask **link = &saver->tasks;
    while (*link != task) {
        assert(*link != NULL);
        link = &(*link)->next;
    }
    *link = task->next;
    store_unlock(&saver->store, &task->id, task->lock);
    game_free(&task->game);
    free(task);
}

static SaveTask *find_from(SaveTask *task, const GameId *id) {
    while (task != NULL && !game_id_equal(&task->id, id)) {
        task = task->next;
    }
    return task;
}

static bool has_work(const Saver *saver) {
    return saver->last_due || saver->running != NULL || first_due(saver) != NULL;
}

/* This and write_task are called with the mutex held, and let go of it while they use the disk. */
static void write_last(Saver *saver) {
    GameId id = saver->last;
    pthread_mutex_unlock(&saver->mutex);
    store_set_last(&saver->store, &id);
    pthread_mutex_lock(&saver->mutex);
    saver->last_due = !game_id_equal(&id, &saver->last);
}

static void write_task(Saver *saver, SaveTask *task) {
    task->due = false;
    saver->running = task;
    pthread_mutex_unlock(&saver->mutex);
    int error = game_id_is_page(&task->id) && page_is_blank(save_header_of(&task->game))
                    ? store_remove(&saver->store, &task->id)
                    : store_write(&saver->store, &task->id, &task->game);
    pthread_mutex_lock(&saver->mutex);
    saver->running = NULL;

    /* A task that failed is kept for another try, unless a newer state of its game has come. */
    if (error == 0 || find_from(task->next, &task->id) != NULL) {
        discard(saver, task);
    }
    /* An error stands until every game has been written. */
    if (error != 0 || saver->tasks == NULL) {
        saver->error = error;
    }
}

static void work(void *context, Progress *progress) {
    (void)progress;
    Saver *saver = context;
    pthread_mutex_lock(&saver->mutex);
    while (has_work(saver) || !saver->stopping) {
        SaveTask *task = first_due(saver);
        if (saver->last_due) {
            write_last(saver);
        } else if (task != NULL) {
            write_task(saver, task);
        } else {
            pthread_cond_wait(&saver->changed, &saver->mutex);
            continue;
        }
        pthread_cond_broadcast(&saver->changed);
    }
    pthread_mutex_unlock(&saver->mutex);
}

Saver *saver_start(const Store *store) {
    Saver *saver = calloc(1, sizeof *saver);
    if (saver == NULL) {
        return NULL;
    }
    saver->store = *store;
    pthread_mutex_init(&saver->mutex, NULL);
    pthread_cond_init(&saver->changed, NULL);
    if (!job_try_start(&saver->job, work, saver)) {
        free(saver);
        return NULL;
    }
    return saver;
}

/* Adds the task in place of any that waits for the same game, and makes the failed ones due. */
static void enqueue(Saver *saver, SaveTask *task) {
    SaveTask *waiting = find_from(saver->tasks, &task->id);
    if (waiting != NULL && waiting == saver->running) {
        waiting = find_from(waiting->next, &task->id);
    }
    if (waiting != NULL) {
        assert(find_from(waiting->next, &task->id) == NULL);
        discard(saver, waiting);
    }
    SaveTask **link = &saver->tasks;
    for (; *link != NULL; link = &(*link)->next) {
        (*link)->due = *link != saver->running;
    }
    *link = task;
}

void saver_submit(Saver *saver, const GameId *id, const Game *game, int lock) {
    SaveTask *task = malloc(sizeof *task);
    pthread_mutex_lock(&saver->mutex);
    if (task != NULL) {
        *task = (SaveTask){.id = *id, .lock = lock, .due = true};
        game_copy(&task->game, game);
        enqueue(saver, task);
    } else {
        saver->error = ENOMEM;
    }
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->mutex);
}

void saver_set_last(Saver *saver, const GameId *id) {
    pthread_mutex_lock(&saver->mutex);
    saver->last = *id;
    saver->last_due = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->mutex);
}

SavedGames saver_list(Saver *saver, bool pages) {
    SavedGames waiting = {0};
    pthread_mutex_lock(&saver->mutex);
    for (const SaveTask *task = saver->tasks; task != NULL; task = task->next) {
        if (game_id_is_page(&task->id) == pages) {
            saved_games_put(&waiting, &task->id, save_header_of(&task->game));
        }
    }
    pthread_mutex_unlock(&saver->mutex);
    return waiting;
}

bool saver_is_busy(Saver *saver) {
    pthread_mutex_lock(&saver->mutex);
    bool busy = has_work(saver);
    pthread_mutex_unlock(&saver->mutex);
    return busy;
}

bool saver_reclaim(Saver *saver, const GameId *id, Game *game, int *lock) {
    pthread_mutex_lock(&saver->mutex);
    while (find_from(saver->tasks, id) != NULL && has_work(saver)) {
        pthread_cond_wait(&saver->changed, &saver->mutex);
    }
    SaveTask *task = find_from(saver->tasks, id);
    bool failed = task != NULL;
    if (failed) {
        *game = task->game;
        *lock = task->lock;
        task->game = (Game){0};
        task->lock = NO_LOCK;
        discard(saver, task);
    }
    pthread_mutex_unlock(&saver->mutex);
    return failed;
}

void saver_wait(Saver *saver) {
    pthread_mutex_lock(&saver->mutex);
    while (has_work(saver)) {
        pthread_cond_wait(&saver->changed, &saver->mutex);
    }
    pthread_mutex_unlock(&saver->mutex);
}

int saver_error(Saver *saver) {
    pthread_mutex_lock(&saver->mutex);
    int error = saver->error;
    pthread_mutex_unlock(&saver->mutex);
    return error;
}

int saver_stop(Saver *saver, UnsavedVisitor *visit, void *context) {
    pthread_mutex_lock(&saver->mutex);
    saver->stopping = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->mutex);
    job_wait(&saver->job);
    int error = saver->error;
    while (saver->tasks != NULL) {
        if (visit != NULL) {
            visit(&saver->tasks->id, &saver->tasks->game, context);
        }
        discard(saver, saver->tasks);
    }
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->mutex);
    free(saver);
    return error;
}
