#include "support/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/text.h"
#include "support/test.h"

/* Only a test that is failing waits this long. */
enum { PATIENCE_MS = 60000, TEXT_SIZE = 1 << 18 };

static void become_child(const char *device, const char *command) {
    setsid();
    int slave = open(device, O_RDWR);
    ioctl(slave, TIOCSCTTY, 0);
    for (int stream = 0; stream < 3; stream++) {
        dup2(slave, stream);
    }
    close(slave);
    static const char *const unset[] = {"NO_COLOR", "COLORFGBG", "LINES", "COLUMNS", "ENV"};
    for (int i = 0; i < COUNT_OF(unset); i++) {
        unsetenv(unset[i]);
    }
    static const int inherited[] = {SIGINT, SIGQUIT, SIGHUP, SIGTSTP, SIGPIPE};
    for (int i = 0; i < COUNT_OF(inherited); i++) {
        signal(inherited[i], SIG_DFL);
    }
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("P", PROGRAM_PATH, 1);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

void terminal_resize(Terminal *terminal, int width, int height) {
    vterm_set_size(terminal->emulator, height, width);
    struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    assert_int_equal(ioctl(terminal->master, TIOCSWINSZ, &size), 0);
}

Terminal terminal_start(const char *command) {
    Terminal terminal = {.master = posix_openpt(O_RDWR | O_NOCTTY),
                         .emulator = vterm_new(24, 80),
                         .output = calloc(1, 1),
                         .text = calloc(TEXT_SIZE, 1)};
    assert_true(terminal.master >= 0 && grantpt(terminal.master) == 0 &&
                unlockpt(terminal.master) == 0);
    fcntl(terminal.master, F_SETFD, FD_CLOEXEC);
    vterm_set_utf8(terminal.emulator, 1);
    VTermScreen *screen = vterm_obtain_screen(terminal.emulator);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
    const char *device = ptsname(terminal.master);
    /* Held until the child has it, or the master would read as hung up. */
    int slave = open(device, O_RDWR | O_NOCTTY | O_CLOEXEC);
    terminal_resize(&terminal, 80, 24);
    terminal.pid = fork();
    if (terminal.pid == 0) {
        become_child(device, command);
    }
    close(slave);
    return terminal;
}

bool terminal_pump(Terminal *terminal, int milliseconds) {
    struct pollfd watched = {.fd = terminal->master, .events = POLLIN};
    if (poll(&watched, 1, milliseconds) <= 0) {
        return true;
    }
    char bytes[1 << 16];
    ssize_t size = read(terminal->master, bytes, sizeof bytes);
    if (size <= 0) {
        return false;
    }
    char *grown = realloc(terminal->output, terminal->output_size + (size_t)size + 1);
    assert_non_null(grown);
    terminal->output = grown;
    /* libvterm 0.1 garbles a character that is split between two writes. */
    size_t start = terminal->fed;
    for (ssize_t i = 0; i < size; i++) {
        if (bytes[i] != '\0') {
            grown[terminal->output_size++] = bytes[i];
        }
    }
    grown[terminal->output_size] = '\0';
    size_t end = terminal->output_size;
    while (end > start && (unsigned char)grown[end - 1] >= 0x80) {
        end--;
    }
    vterm_input_write(terminal->emulator, grown + start, end - start);
    terminal->fed = end;
    return true;
}

void terminal_type(Terminal *terminal, const char *keys) {
    assert_int_equal(write(terminal->master, keys, strlen(keys)), strlen(keys));
}

void terminal_click(Terminal *terminal, int x, int y) {
    char report[64];
    snprintf(report, sizeof report, "\x1b[<0;%d;%dM\x1b[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
    terminal_type(terminal, report);
}

void terminal_click_on(Terminal *terminal, const char *text) {
    terminal_expect(terminal, text);
    const char *found = strstr(terminal->text, text);
    int x = 0;
    int y = 0;
    for (const char *next = terminal->text; next < found;) {
        bool line_ends = utf8_next(&next) == '\n';
        x = line_ends ? 0 : x + 1;
        y += line_ends;
    }
    terminal_click(terminal, x, y);
}

VTermScreenCell terminal_cell(const Terminal *terminal, int x, int y) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(terminal->emulator), (VTermPos){y, x}, &cell);
    return cell;
}

const char *terminal_text(Terminal *terminal) {
    int width = 0;
    int height = 0;
    vterm_get_size(terminal->emulator, &height, &width);
    char *out = terminal->text;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width;) {
            VTermScreenCell cell = terminal_cell(terminal, x, y);
            out += utf8_write(cell.chars[0] != 0 ? cell.chars[0] : ' ', out);
            x += cell.width > 1 ? 2 : 1;
        }
        *out++ = '\n';
    }
    *out = '\0';
    return terminal->text;
}

static void give_up(Terminal *terminal, const char *what, const char *text) {
    fprintf(stderr, "%s\n", terminal_text(terminal));
    kill(terminal->pid, SIGKILL);
    fail_msg("%s \"%s\"", what, text);
}

static void await(Terminal *terminal, const char *text, bool wanted, bool on_screen) {
    int64_t deadline = monotonic_ms() + PATIENCE_MS;
    while ((strstr(on_screen ? terminal_text(terminal) : terminal->output, text) != NULL) !=
           wanted) {
        int left = (int)(deadline - monotonic_ms());
        if (left <= 0 || !terminal_pump(terminal, left)) {
            give_up(terminal, wanted ? "never saw" : "still see", text);
        }
    }
}

void terminal_expect(Terminal *terminal, const char *text) {
    await(terminal, text, true, true);
}

void terminal_expect_gone(Terminal *terminal, const char *text) {
    await(terminal, text, false, true);
}

void terminal_expect_output(Terminal *terminal, const char *bytes) {
    await(terminal, bytes, true, false);
}

void terminal_hang_up(Terminal *terminal) {
    close(terminal->master);
    terminal->master = -1;
}

static void interrupt_the_wait(int number) {
    (void)number;
}

int terminal_wait_without_reading(Terminal *terminal) {
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt_the_wait}, NULL);
    alarm(PATIENCE_MS / 1000);
    int status = 0;
    bool ended = waitpid(terminal->pid, &status, 0) == terminal->pid;
    alarm(0);
    if (!ended) {
        give_up(terminal, "never saw", "the program end");
    }
    return status;
}

int terminal_wait(Terminal *terminal) {
    int64_t deadline = monotonic_ms() + PATIENCE_MS;
    while (terminal->master >= 0 && terminal_pump(terminal, PATIENCE_MS)) {
        if (monotonic_ms() > deadline) {
            give_up(terminal, "never saw", "the end of its output");
        }
    }
    return terminal_wait_without_reading(terminal);
}

void terminal_free(Terminal *terminal) {
    if (terminal->master >= 0) {
        close(terminal->master);
    }
    vterm_free(terminal->emulator);
    free(terminal->output);
    free(terminal->text);
}

void terminal_quit(Terminal *terminal) {
    terminal_type(terminal, "qqq");
    int status = terminal_wait(terminal);
    if (status != 0) {
        fprintf(stderr, "%s\n", terminal_text(terminal));
    }
    terminal_free(terminal);
    assert_int_equal(status, 0);
}
