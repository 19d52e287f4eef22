/* Moves through one search, a race of two, or a trace. It is paused, or runs at some speed, or
 * jumps to a goal. A long run or jump takes a slice of each tick, so that keys are still read. */
#ifndef DFSUDOKU_UI_WATCH_PLAYBACK_H
#define DFSUDOKU_UI_WATCH_PLAYBACK_H

#include "catalog/lesson.h"
#include "trace/scene.h"

enum { MOST_LANES = 2 };

typedef enum { PLAYBACK_PAUSED, PLAYBACK_RUNNING, PLAYBACK_JUMPING } PlaybackMode;

/* A lane is one search. The two lanes of a race stay on the same step, except that each stops at
 * its own end. */
typedef struct {
    Grid start;
    Timeline *lanes[MOST_LANES];
    int lane_count;
    Replay *replay; /* NULL unless the one lane is a trace */
    PlaybackMode mode;
    Goal goal;      /* of the jump */
    uint64_t speed; /* steps a second */
    bool skips_rejects;
    bool by_line;       /* forward and back go by lines of the code; only for one search of ours */
    int line;           /* how many lines have run since the step's own */
    int64_t run_start;  /* when the run began at this speed */
    uint64_t run_steps; /* taken since then */
} Playback;

/* These load a search of `start`, and return false if memory ran out. Loading a strategy replaces
 * the present search, and keeps the speed. A trace can only be the first thing loaded. */
bool playback_load(Playback *playback, Strategy strategy, Strategy rival);
bool playback_load_trace(Playback *playback, const TraceFile *file);
void playback_free(Playback *playback);

static inline bool playback_is_race(const Playback *playback) {
    return playback->lane_count > 1;
}

Scene playback_scene(const Playback *playback, int lane, QuizQuestion question);
const Moment *playback_moment(const Playback *playback, int lane);
Strategy playback_strategy(const Playback *playback, int lane); /* not for a trace */
uint64_t playback_step(const Playback *playback);
bool playback_at_end(const Playback *playback);

/* The lane that goals refer to: the first that has not ended. */
Timeline *playback_lead(const Playback *playback);

/* Whether steps go by too quickly for any one of them to be seen. */
bool playback_is_hurrying(const Playback *playback);

void playback_run(Playback *playback, int64_t now);
void playback_pause(Playback *playback);
void playback_change_speed(Playback *playback, int direction, int64_t now);
void playback_set_by_line(Playback *playback, bool by_line);
void playback_forward(Playback *playback);
void playback_back(Playback *playback);

/* A short jump is over when this returns. A long one goes on in playback_tick. */
void playback_jump(Playback *playback, Goal goal);
void playback_go_to(Playback *playback, uint64_t step);

/* In a trace, this stops at the first illegal move on the way. */
void playback_jump_to_end(Playback *playback);

void playback_tick(Playback *playback, int64_t now);
int playback_wait(const Playback *playback, int64_t now);

#endif
