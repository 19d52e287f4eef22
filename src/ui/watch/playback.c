/* Runs, steps and jumps through a search. The timelines do the searching. */
#include "playback.h"

#include <assert.h>
#include <stdlib.h>

#include "core/clock.h"
#include "trace/pseudocode.h"
#include "ui/screen/screen.h"

enum {
    SLICE_STEPS = 20000,    /* between two looks at the clock */
    SLICE_MS = 30,          /* of work in one tick */
    JUMP_PATIENCE_MS = 100, /* a jump that takes longer shows its progress */
    FASTEST_STEPPED = 60,   /* up to this speed, a run shows what the key Right would */
};

static const uint64_t SPEEDS[] = {1,   2,    4,     8,      15,      30,        60,
                                  250, 1000, 10000, 100000, 1000000, FULL_SPEED};

void playback_free(Playback *playback) {
    for (int lane = 0; lane < playback->lane_count; lane++) {
        timeline_free(playback->lanes[lane]);
    }
    free(playback->replay);
    playback->replay = NULL;
    playback->lane_count = 0;
    playback->line = 0;
    playback->mode = PLAYBACK_PAUSED;
}

bool playback_load(Playback *playback, Strategy strategy, Strategy rival) {
    Timeline *first = timeline_create(strategy, &playback->start);
    if (first == NULL) {
        return false;
    }
    playback_free(playback);
    playback->lanes[0] = first;
    playback->lanes[1] = rival != strategy ? timeline_create(rival, &playback->start) : NULL;
    playback->lane_count = playback->lanes[1] != NULL ? 2 : 1;
    playback->by_line &= !playback_is_race(playback);
    return true;
}

bool playback_load_trace(Playback *playback, const TraceFile *file) {
    playback->by_line = false;
    playback->replay = malloc(sizeof *playback->replay);
    if (playback->replay != NULL) {
        playback->lanes[0] = replay_start(playback->replay, &playback->start, file);
        playback->lane_count = playback->lanes[0] != NULL;
    }
    return playback->lane_count > 0;
}

static Scene scene_of_step(const Playback *playback, int lane) {
    return scene_of(&playback->start, playback->lanes[lane], playback->replay);
}

/* The lines of code of the present step. There are none unless the playback goes by line. */
static StepLines present_lines(const Playback *playback) {
    if (!playback->by_line) {
        return (StepLines){.count = 0};
    }
    Scene scene = scene_of_step(playback, 0);
    return lines_of_step(&scene, playback->lanes[0]);
}

static int last_line(const Playback *playback) {
    return larger(present_lines(playback).count - 1, 0);
}

static bool has_next_line(const Playback *playback) {
    return playback->line < last_line(playback);
}

Scene playback_scene(const Playback *playback, int lane, QuizQuestion question) {
    Scene scene = scene_of_step(playback, lane);
    scene.skips_rejects = playback->skips_rejects;
    scene_ask(&scene, question);
    StepLines lines = present_lines(playback);
    if (lines.count > 0) {
        lines_show(&scene, &lines, playback->line);
    }
    return scene;
}

const Moment *playback_moment(const Playback *playback, int lane) {
    return timeline_now(playback->lanes[lane]);
}

Strategy playback_strategy(const Playback *playback, int lane) {
    assert(playback->replay == NULL);
    return playback_moment(playback, lane)->strategy;
}

uint64_t playback_step(const Playback *playback) {
    uint64_t first = playback_moment(playback, 0)->counters.steps;
    uint64_t last = playback_moment(playback, playback->lane_count - 1)->counters.steps;
    return first > last ? first : last;
}

Timeline *playback_lead(const Playback *playback) {
    Timeline *last = playback->lanes[playback->lane_count - 1];
    return timeline_at_end(playback->lanes[0]) && !timeline_at_end(last) ? last
                                                                         : playback->lanes[0];
}

bool playback_is_hurrying(const Playback *playback) {
    return playback->mode == PLAYBACK_JUMPING ||
           (playback->mode == PLAYBACK_RUNNING && playback->speed > FASTEST_STEPPED);
}

bool playback_at_end(const Playback *playback) {
    return timeline_at_end(playback_lead(playback)) && !has_next_line(playback);
}

/* These two take at most `budget` steps in a lane, and return whether they have arrived. */
static bool seek_all(Playback *playback, uint64_t step, uint64_t budget) {
    bool arrived = true;
    for (int lane = 0; lane < playback->lane_count; lane++) {
        arrived &=
            timeline_pursue(playback->lanes[lane], (Goal){.kind = GOAL_STEP, .step = step}, budget);
    }
    return arrived;
}

static bool pursue(Playback *playback, Goal goal, uint64_t budget) {
    playback->line = 0;
    if (goal.kind == GOAL_STEP) {
        return seek_all(playback, goal.step, budget);
    }
    bool arrived = timeline_pursue(playback_lead(playback), goal, budget);
    seek_all(playback, playback_step(playback), SEARCH_UNLIMITED);
    return arrived;
}

void playback_pause(Playback *playback) {
    /* A jump that is cut short can leave the lanes of a race apart. */
    if (playback->mode == PLAYBACK_JUMPING) {
        seek_all(playback, playback_step(playback), SEARCH_UNLIMITED);
    }
    playback->mode = PLAYBACK_PAUSED;
}

void playback_run(Playback *playback, int64_t now) {
    playback_pause(playback);
    playback->mode = playback_at_end(playback) ? PLAYBACK_PAUSED : PLAYBACK_RUNNING;
    playback->run_start = now;
    playback->run_steps = 0;
}

void playback_change_speed(Playback *playback, int direction, int64_t now) {
    int index = 0;
    while (SPEEDS[index] < playback->speed) {
        index++;
    }
    /* A lesson may have set a speed between two of these. */
    index -= direction > 0 && SPEEDS[index] != playback->speed;
    if (index + direction >= 0 && index + direction < COUNT_OF(SPEEDS)) {
        playback->speed = SPEEDS[index + direction];
    }
    playback->run_start = now;
    playback->run_steps = 0;
}

/* The next step that the user wants to see. */
static Goal next_shown(const Playback *playback) {
    return (Goal){.kind = playback->skips_rejects ? GOAL_MOVE : GOAL_EVENT};
}

void playback_set_by_line(Playback *playback, bool by_line) {
    playback_pause(playback);
    playback->by_line = by_line;
    playback->line = 0;
    playback->skips_rejects &= !by_line;
}

void playback_forward(Playback *playback) {
    playback_pause(playback);
    if (has_next_line(playback)) {
        playback->line++;
    } else if (!playback_at_end(playback)) {
        /* A jump, since a trace may have any number of other lines before its next event. */
        playback_jump(playback, next_shown(playback));
    }
}

static bool on_skipped_step(const Playback *playback) {
    const Timeline *lead = playback_lead(playback);
    const Moment *now = timeline_now(lead);
    return playback->skips_rejects && now->last.kind == STEP_REJECT && !now->landmark &&
           !timeline_at_dead_end(lead);
}

void playback_back(Playback *playback) {
    playback_pause(playback);
    if (playback->line > 0) {
        playback->line--;
        return;
    }
    for (bool skipping = false; playback_step(playback) > 0; skipping = true) {
        uint64_t step = playback_step(playback) - 1;
        if (playback->replay != NULL) {
            /* A trace may have any number of lines to pass over, so it remembers where to go. */
            const ReplayState *state = replay_state(playback_moment(playback, 0));
            step = skipping ? state->earlier_move : state->earlier_event;
        }
        seek_all(playback, step, SEARCH_UNLIMITED);
        if (!on_skipped_step(playback)) {
            playback->line = last_line(playback);
            break;
        }
    }
}

/* Line by line, a dead end shows only at the line that finds it. If the present step has such a
 * line still to come, this goes there and returns true. */
static bool go_to_dead_end_line(Playback *playback) {
    Scene scene = scene_of_step(playback, 0);
    StepLines lines = present_lines(playback);
    for (int line = 0; line < lines.count; line++) {
        Scene at_line = scene;
        lines_show(&at_line, &lines, line);
        if (at_line.view.dead_end) {
            bool is_ahead = line > playback->line;
            playback->line = is_ahead ? line : playback->line;
            return is_ahead;
        }
    }
    return false;
}

/* Whether the jump has stopped only because the search has ended. Line by line, it should then go
 * on through the last returns. */
static bool ran_out(const Playback *playback) {
    Goal goal = playback->goal;
    bool wanted_more = goal.kind == GOAL_STEP ? goal.step > playback_step(playback)
                                              : goal.kind != next_shown(playback).kind;
    return wanted_more && timeline_at_end(playback->lanes[0]);
}

static void continue_jump(Playback *playback, int milliseconds) {
    int64_t deadline = monotonic_ms() + milliseconds;
    do {
        if (pursue(playback, playback->goal, SLICE_STEPS)) {
            playback->mode = PLAYBACK_PAUSED;
        }
    } while (playback->mode == PLAYBACK_JUMPING && monotonic_ms() < deadline);
    if (playback->mode != PLAYBACK_PAUSED) {
        return;
    }
    if (ran_out(playback)) {
        playback->line = last_line(playback);
    } else if (playback->goal.kind == GOAL_DEAD_END) {
        go_to_dead_end_line(playback);
    }
}

void playback_jump(Playback *playback, Goal goal) {
    playback_pause(playback);
    if (goal.kind == GOAL_DEAD_END && go_to_dead_end_line(playback)) {
        return;
    }
    playback->goal = goal;
    playback->mode = PLAYBACK_JUMPING;
    continue_jump(playback, JUMP_PATIENCE_MS);
}

void playback_go_to(Playback *playback, uint64_t step) {
    playback_jump(playback, (Goal){.kind = GOAL_STEP, .step = step});
}

void playback_jump_to_end(Playback *playback) {
    const Replay *replay = playback->replay;
    Goal goal = {.kind = GOAL_STEP, .step = UINT64_MAX};
    if (replay != NULL && replay->illegal_line > playback_step(playback)) {
        goal.step = replay->illegal_line;
    } else if (replay != NULL && !replay_has_verdict(replay)) {
        goal.kind = GOAL_LANDMARK;
    }
    playback_jump(playback, goal);
}

/* Takes some of the steps that are due, and returns how many. */
static uint64_t run_some(Playback *playback, uint64_t due) {
    bool stepped = playback->speed <= FASTEST_STEPPED;
    /* A quick run goes by lines only for the returns after its last step. */
    if ((stepped || timeline_at_end(playback->lanes[0])) && has_next_line(playback)) {
        playback->line++;
        return 1;
    }
    if (stepped) {
        pursue(playback, next_shown(playback), SLICE_STEPS);
        return 1;
    }
    uint64_t budget = due < SLICE_STEPS ? due : SLICE_STEPS;
    pursue(playback, (Goal){.kind = GOAL_LANDMARK}, budget);
    return budget;
}

static void continue_run(Playback *playback, int64_t now) {
    uint64_t due = playback->speed;
    if (playback->speed != FULL_SPEED) {
        uint64_t wanted = (uint64_t)(now - playback->run_start) * playback->speed / 1000;
        /* After a stall, at most a quarter of a second's steps are made up. */
        uint64_t most = playback->speed / 4 + 1;
        due = wanted - playback->run_steps < most ? wanted - playback->run_steps : most;
        playback->run_steps = wanted;
    }
    int64_t deadline = monotonic_ms() + SLICE_MS;
    while (due > 0 && playback->mode == PLAYBACK_RUNNING && monotonic_ms() < deadline) {
        due -= run_some(playback, due);
        /* Line by line, a run goes on from a solution, to show each call return. */
        bool at_landmark = timeline_now(playback_lead(playback))->landmark && !playback->by_line;
        if (playback_at_end(playback) || at_landmark) {
            playback->mode = PLAYBACK_PAUSED;
        }
    }
}

void playback_tick(Playback *playback, int64_t now) {
    if (playback->mode == PLAYBACK_JUMPING) {
        continue_jump(playback, SLICE_MS);
    } else if (playback->mode == PLAYBACK_RUNNING) {
        continue_run(playback, now);
    }
}

int playback_wait(const Playback *playback, int64_t now) {
    if (playback->mode == PLAYBACK_PAUSED) {
        return WAIT_FOREVER;
    }
    if (playback->mode == PLAYBACK_JUMPING || playback->speed == FULL_SPEED) {
        return 0;
    }
    if (playback->speed > FASTEST_STEPPED) {
        return FRAME_MS;
    }
    int64_t next =
        playback->run_start + (int64_t)((playback->run_steps + 1) * 1000 / playback->speed);
    return next >= now ? (int)(next - now) + 1 : 0;
}
