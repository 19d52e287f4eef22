/* The grader's side of a run: it feeds the program, reads its output, and hears from the
 * supervisor. process.h has the picture. */
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"

enum {
    CHUNK_SIZE = 1 << 16,
    MOST_CHUNKS_IN_A_PIPE = 256,
    TICK_MS = 5,                /* between looks at the input pipe and at the supervisor */
    SUPERVISOR_GRACE_MS = 2000, /* past the limit of time, before the grader steps in */
    START_TIME_FACTOR = 4, /* `patience_ms` grows by this many times the wait for the first read */
};

typedef struct {
    const ProcessPlan *plan;
    int ours[STREAM_COUNT], theirs[STREAM_COUNT]; /* the two ends of each stream; -1 if closed */
    pid_t supervisor, program;
    int64_t start_ms;
    int64_t patience_ends_ms; /* counted from the start; 0 until the program begins to read */
    size_t input_size, written;
    uint64_t printed;
    bool told_to_stop, supervisor_finished;
} RunningProcess;

/* The streams. The grader keeps the program's ends of the three pipes open too. That lets it ask
 * how much input is still unread, and a program that closes its ends does not make poll spin. */

static void close_end(int *end) {
    if (*end >= 0) {
        close(*end);
    }
    *end = -1;
}

static void close_ends(int ends[STREAM_COUNT]) {
    for (int i = 0; i < STREAM_COUNT; i++) {
        close_end(&ends[i]);
    }
}

static bool open_stream(RunningProcess *run, ProcessStream stream) {
    int ends[2];
    bool is_pipe = stream != STREAM_SUPERVISOR;
    if ((is_pipe ? pipe(ends) : socketpair(AF_UNIX, SOCK_STREAM, 0, ends)) != 0) {
        return false;
    }
    run->ours[stream] = made_private(ends[stream == STREAM_INPUT ? 1 : 0]);
    run->theirs[stream] = made_private(ends[stream == STREAM_INPUT ? 0 : 1]);
    return run->ours[stream] >= 0 && run->theirs[stream] >= 0 &&
           (!is_pipe || fcntl(run->ours[stream], F_SETFL, O_NONBLOCK) == 0);
}

static void feed(RunningProcess *run) {
    int *end = &run->ours[STREAM_INPUT];
    if (run->written < run->input_size) {
        ssize_t size = write(*end, run->plan->input + run->written, run->input_size - run->written);
        run->written += size > 0 ? (size_t)size : 0;
    }
    if (run->written == run->input_size) {
        close_end(end);
    }
}

/* How much of its input the program has read. */
static size_t bytes_read(const RunningProcess *run) {
    int unread = 0;
    ioctl(run->theirs[STREAM_INPUT], FIONREAD, &unread);
    return run->written - (size_t)unread;
}

/* Passes on a chunk of output and a chunk of errors, and returns their size together. */
static uint64_t read_chunks(const RunningProcess *run) {
    char chunk[CHUNK_SIZE];
    uint64_t total = 0;
    for (ProcessStream stream = STREAM_OUTPUT; stream <= STREAM_ERRORS; stream++) {
        ssize_t size = read(run->ours[stream], chunk, sizeof chunk);
        if (size > 0) {
            run->plan->take(run->plan->context, stream, chunk, (size_t)size);
            total += (uint64_t)size;
        }
    }
    return total;
}

/* Following the program. */

/* The supervisor keeps the limit of time. For patience and for the limit of output, the grader
 * tells it to stop the program, by closing the socket in one direction. */
static void stop_if_due(RunningProcess *run) {
    const ProcessPlan *plan = run->plan;
    int64_t elapsed_ms = monotonic_ms() - run->start_ms;
    if (plan->patience_ms > 0 && run->patience_ends_ms == 0 && bytes_read(run) > 0) {
        run->patience_ends_ms = plan->patience_ms + START_TIME_FACTOR * elapsed_ms;
    }
    bool overdue = run->patience_ends_ms > 0 && elapsed_ms > run->patience_ends_ms &&
                   elapsed_ms > stretched_limit_ms(run->program, run->patience_ends_ms);
    if (!run->told_to_stop && (overdue || run->printed > plan->output_limit)) {
        shutdown(run->ours[STREAM_SUPERVISOR], SHUT_WR);
        run->told_to_stop = true;
    }
}

static bool supervisor_is_stopped(const RunningProcess *run) {
    siginfo_t report = {0};
    return waitid(P_PID, (id_t)run->supervisor, &report, WSTOPPED | WNOHANG) == 0 &&
           report.si_code == CLD_STOPPED;
}

static ProcessEnd follow(RunningProcess *run) {
    for (;;) {
        feed(run);
        struct pollfd waits[STREAM_COUNT];
        for (int i = 0; i < STREAM_COUNT; i++) {
            waits[i] =
                (struct pollfd){run->ours[i], .events = i == STREAM_INPUT ? POLLOUT : POLLIN};
        }
        bool stopped = supervisor_is_stopped(run);
        poll(waits, STREAM_COUNT, TICK_MS);
        run->printed += read_chunks(run);
        int64_t elapsed_ms = monotonic_ms() - run->start_ms;
        if (waits[STREAM_SUPERVISOR].revents != 0) {
            ProcessEnd news;
            if (recv(run->ours[STREAM_SUPERVISOR], &news, sizeof news, MSG_WAITALL) !=
                sizeof news) {
                return (ProcessEnd){.kind = END_UNSUPERVISED, .elapsed_ms = elapsed_ms};
            }
            if (news.kind != END_NOT_YET) {
                run->supervisor_finished = true;
                return news;
            }
            run->program = news.code;
        } else if (elapsed_ms > MOST_STRETCH * run->plan->time_limit_ms + SUPERVISOR_GRACE_MS) {
            return (ProcessEnd){.kind = END_TIMED_OUT, .elapsed_ms = elapsed_ms};
        }
        if (stopped) {
            return (ProcessEnd){.kind = END_UNSUPERVISED, .elapsed_ms = elapsed_ms};
        }
        stop_if_due(run);
    }
}

/* The grader's own session is spared: the supervisor left that session before it started the
 * program, so no process in it can be the program's. */
static void end_in_supervisors_place(const RunningProcess *run) {
    if (run->program > 0) {
        kill(-run->program, SIGKILL);
    }
    kill(run->supervisor, SIGKILL);
    waitpid(run->supervisor, NULL, 0);
    descendants_end(getsid(0));
}

static ProcessEnd follow_and_clear_up(RunningProcess *run) {
    ProcessEnd ending = follow(run);
    if (run->supervisor_finished) {
        waitpid(run->supervisor, NULL, 0);
    } else {
        end_in_supervisors_place(run);
    }
    /* Takes what is still in the pipes. A process that was not found might write for ever. */
    for (int i = 0; i < MOST_CHUNKS_IN_A_PIPE && read_chunks(run) > 0; i++) {
    }
    if (ending.kind == END_TIMED_OUT && run->printed > run->plan->output_limit) {
        ending.kind = END_FLOODED;
    }
    ending.read_some = bytes_read(run) > 0;
    ending.read_all = bytes_read(run) == run->input_size;
    return ending;
}

ProcessEnd process_run(const ProcessPlan *plan) {
    if (plan->command->failed) {
        return (ProcessEnd){.kind = END_NOT_STARTED, .code = ENOMEM};
    }
    RunningProcess run = {.plan = plan,
                          .ours = {-1, -1, -1, -1},
                          .theirs = {-1, -1, -1, -1},
                          .supervisor = -1,
                          .start_ms = monotonic_ms(),
                          .input_size = strlen(plan->input)};
    descendants_adopt(true);
    if (open_stream(&run, STREAM_INPUT) && open_stream(&run, STREAM_OUTPUT) &&
        open_stream(&run, STREAM_ERRORS) && open_stream(&run, STREAM_SUPERVISOR)) {
        feed(&run); /* first, for a program that asks whether there is input and does not wait */
        run.supervisor = fork();
    }
    if (run.supervisor == 0) {
        close_ends(run.ours);
        supervise(plan, run.theirs);
    }
    ProcessEnd ending = {.kind = END_NOT_STARTED, .code = errno};
    close_end(&run.theirs[STREAM_SUPERVISOR]);
    if (run.supervisor > 0) {
        ending = follow_and_clear_up(&run);
    }
    close_ends(run.theirs);
    close_ends(run.ours);
    descendants_adopt(false);
    return ending;
}
