/* However the real program ends, the game and the terminal survive. */
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "core/clock.h"
#include "game/random_game.h"
#include "storage/store.h"
#include "support/home.h"
#include "support/terminal.h"

static Terminal start_game(const char *command) {
    Terminal terminal = terminal_start(command);
    terminal_expect(&terminal, "q quit");
    return terminal;
}

static Game last_game(void) {
    Path root = state_folder();
    Store store = store_at(&root);
    GameId id;
    Game game = {0};
    assert_true(store_last(&store, &id));
    assert_int_equal(store_read(&store, &id, &game).status, SAVE_OK);
    return game;
}

static bool comes_last(const char *output, const char *last, const char *earlier) {
    for (const char *found = strstr(output, earlier); found != NULL;
         found = strstr(output, earlier)) {
        output = found + 1;
    }
    return strstr(output, last) != NULL;
}

static void assert_restored(const Terminal *terminal) {
    struct termios modes;
    assert_int_equal(tcgetattr(terminal->master, &modes), 0);
    assert_true((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && (modes.c_iflag & IXON));
    assert_true(comes_last(terminal->output, "\x1b[?1049l", "\x1b[?1049h"));
    assert_true(comes_last(terminal->output, "\x1b[?2004l", "\x1b[?2004h"));
    assert_true(comes_last(terminal->output, "\x1b[?1000l", "\x1b[?1000h"));
    assert_true(comes_last(terminal->output, "\x1b[?25h", "\x1b[?25l"));
}

/* SIGINT comes from the keyboard, as Ctrl-C. */
static void send_signal(Terminal *terminal, int number) {
    if (number == SIGINT) {
        terminal_type(terminal, "\x03");
    } else {
        kill(terminal->pid, number);
    }
}

HOME_TEST(signals_keep_the_game_and_restore_the_terminal) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Terminal terminal = start_game("exec \"$P\" " CLASSIC);
        terminal_type(&terminal, (char[]){'n', (char)('1' + i), 'c', '\0'});
        terminal_expect(&terminal, "So far");
        send_signal(&terminal, signals[i]);
        int status = terminal_wait(&terminal);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == signals[i]);
        assert_restored(&terminal);
        terminal_free(&terminal);
        Game game = last_game();
        assert_int_equal(digits_count(game.position.notes[2]), i + 1);
        assert_int_equal(game.history.count, i + 1);
        game_free(&game);
    }
}

/* Holds up the program's output, as a terminal that has stopped reading does, and has it draw. */
static void stop_reading(Terminal *terminal) {
    int programs_end = open(ptsname(terminal->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcflow(programs_end, TCOOFF), 0);
    close(programs_end);
    terminal_type(terminal, "\x0c");
}

static void use_state_folder(int number) {
    setenv("XDG_STATE_HOME", home_path((char[]){(char)('a' + number), '\0'}).text, 1);
}

/* The program gives such a terminal a second's grace, so the three games run side by side. */
HOME_TEST(signals_end_it_even_if_the_terminal_has_stopped_reading) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    Terminal terminals[COUNT_OF(signals)];
    for (int i = 0; i < COUNT_OF(signals); i++) {
        use_state_folder(i);
        terminals[i] = start_game("exec \"$P\" " CLASSIC);
        terminal_type(&terminals[i], "n1c");
        terminal_expect(&terminals[i], "So far");
        stop_reading(&terminals[i]);
        send_signal(&terminals[i], signals[i]);
    }
    for (int i = 0; i < COUNT_OF(signals); i++) {
        int status = terminal_wait_without_reading(&terminals[i]);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == signals[i]);
        struct termios modes;
        assert_int_equal(tcgetattr(terminals[i].master, &modes), 0);
        assert_true((modes.c_lflag & ECHO) && (modes.c_lflag & ICANON));
        terminal_free(&terminals[i]);
        use_state_folder(i);
        Game game = last_game();
        assert_int_equal(game.history.count, 1);
        game_free(&game);
    }
}

HOME_TEST(a_crash_restores_the_terminal) {
    static const int signals[] = {SIGSEGV, SIGABRT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Terminal terminal = start_game("ulimit -c 0; exec \"$P\" " CLASSIC);
        kill(terminal.pid, signals[i]);
        assert_int_not_equal(terminal_wait(&terminal), 0);
        assert_restored(&terminal);
        terminal_free(&terminal);
    }
}

/* Saves a game whose clock is about to show 00:01, so that a test need not wait for that. */
static void save_game_just_before_a_tick(void) {
    Path root = state_folder();
    Store store = store_at(&root);
    Game game = classic_game();
    game.facts.elapsed_ms = 999;
    assert_int_equal(store_write(&store, &(GameId){"classic"}, &game), 0);
    game_free(&game);
}

HOME_TEST(closing_the_terminal_ends_it_and_keeps_the_time) {
    /* In the second, the shell takes the hang-up and the program gets no signal at all. */
    static const char *const commands[] = {"exec \"$P\"", "trap '' HUP; \"$P\"; true"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        save_game_just_before_a_tick();
        Terminal terminal = start_game(commands[i]);
        terminal_expect_gone(&terminal, "00:00");
        terminal_hang_up(&terminal);
        terminal_wait(&terminal);
        terminal_free(&terminal);
        Game game = last_game();
        assert_true(game.facts.elapsed_ms >= 1000);
        game_free(&game);
    }
}

static Terminal start_and_suspend(void) {
    Terminal terminal = terminal_start("PS1='ready> ' exec sh -i");
    terminal_expect(&terminal, "ready>");
    terminal_type(&terminal, "\"$P\" wikipedia\n");
    terminal_expect(&terminal, "q quit");
    terminal_type(&terminal, "\x1a");
    terminal_expect(&terminal, "Stopped");
    return terminal;
}

HOME_TEST(suspending_restores_the_terminal_and_stops_the_clock) {
    Terminal terminal = start_and_suspend();
    assert_true(comes_last(terminal.output, "\x1b[?2004l", "\x1b[?2004h"));
    assert_true(comes_last(terminal.output, "\x1b[?1000l", "\x1b[?1000h"));
    Game before = last_game();
    int64_t resumed_at = monotonic_ms();
    terminal_type(&terminal, "fg; exit\n");
    terminal_expect(&terminal, "q quit");
    /* The screen is repainted before the modes are set, so wait for the answer to a key. */
    terminal_type(&terminal, "4");
    terminal_expect(&terminal, "5    3    4");
    assert_true(comes_last(terminal.output, "\x1b[?2004h", "\x1b[?2004l"));
    terminal_quit(&terminal);
    Game after = last_game();
    assert_in_range(after.facts.elapsed_ms - before.facts.elapsed_ms, 0,
                    monotonic_ms() - resumed_at + 1);
    game_free(&before);
    game_free(&after);
}

HOME_TEST(control_s_does_not_freeze_it_and_escape_does_not_quit) {
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    terminal_type(&terminal, "\x13H");
    terminal_expect(&terminal, "H why");
    terminal_type(&terminal, "\x1b");
    terminal_expect_gone(&terminal, "H why");
    terminal_type(&terminal, "\x1b\x1bx4");
    terminal_expect(&terminal, "5    3    4");
    terminal_quit(&terminal);
}

static long times_woken(pid_t pid) {
    char line[128];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)pid);
    FILE *status = fopen(line, "r");
    long count = -1;
    const char *key = "voluntary_ctxt_switches:";
    while (status != NULL && fgets(line, sizeof line, status) != NULL) {
        count = strncmp(line, key, strlen(key)) == 0 ? strtol(line + strlen(key), NULL, 10) : count;
    }
    if (status != NULL) {
        fclose(status);
    }
    return count;
}

/* Returns how often the program wakes until its clock shows the next second. */
static long wakes_until_next_tick(Terminal *terminal) {
    char shown[sizeof "00:00"];
    const char *clock = strstr(terminal_text(terminal), "00:");
    assert_non_null(clock);
    snprintf(shown, sizeof shown, "%s", clock);
    long before = times_woken(terminal->pid);
    terminal_expect_gone(terminal, shown);
    return times_woken(terminal->pid) - before;
}

/* It is not idle until its first save is on the disk, so the first seconds may be busy ones. */
HOME_TEST(an_idle_game_wakes_only_for_the_clock) {
    enum { MOST_WAKES = 4, MOST_SECONDS = 10 };
    if (times_woken(getpid()) < 0) {
        skip();
    }
    save_game_just_before_a_tick();
    Terminal terminal = start_game("exec \"$P\"");
    terminal_expect_gone(&terminal, "00:00");
    bool quiet = false;
    for (int second = 0; second < MOST_SECONDS && !quiet; second++) {
        long wakes = wakes_until_next_tick(&terminal);
        quiet = wakes >= 1 && wakes <= MOST_WAKES;
    }
    terminal_quit(&terminal);
    assert_true(quiet);
}

HOME_TEST(a_full_disk_is_shown_and_the_old_save_is_kept) {
    Terminal terminal = start_game("exec \"$P\" " CLASSIC);
    terminal_type(&terminal, "4");
    terminal_quit(&terminal);
    terminal = start_game("ulimit -f 0; exec \"$P\"");
    terminal_type(&terminal, "l6");
    terminal_expect(&terminal, "NOT SAVED");
    terminal_expect(&terminal, "4      6");
    terminal_type(&terminal, "q");
    int status = terminal_wait(&terminal);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 2);
    assert_contains(terminal.output, ":53+4+67....6");
    terminal_free(&terminal);
    Game game = last_game();
    assert_true(game.position.board.cells[2] == 4 && game.position.board.cells[3] == 0);
    game_free(&game);
}

HOME_TEST(an_unusable_terminal_is_named) {
    Terminal terminal = terminal_start("TERM=dumb exec \"$P\"");
    int status = terminal_wait(&terminal);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 2);
    assert_contains(terminal.output, "\"dumb\"");
    terminal_free(&terminal);
}

/* Each key toggles one note, so the length of the history says how many were taken. */
HOME_TEST(kill_9_at_random_moments_leaves_a_whole_game) {
    Rng rng = rng_seeded(9);
    int kept = 0;
    Terminal first = start_game("exec \"$P\" " CLASSIC);
    terminal_quit(&first);
    for (int round = 0; round < 30; round++) {
        Terminal terminal = start_game("exec \"$P\"");
        assert_null(strstr(terminal.text, "aside"));
        terminal_type(&terminal, "n");
        int typed = 1 + rng_below(&rng, 20);
        for (int key = 0; key < typed; key++) {
            terminal_type(&terminal, (char[]){(char)('1' + (kept + key) % SIDE), '\0'});
            terminal_pump(&terminal, rng_below(&rng, 3)); /* varies the moment of the kill */
        }
        /* Now and then it is given the chance to save everything, and must take it. */
        for (int saved = -1; round % 5 == 0 && saved != kept + typed; terminal_pump(&terminal, 2)) {
            terminal_expect(&terminal, "1-9 note");
            Game game = last_game();
            saved = game.history.count;
            game_free(&game);
        }
        kill(terminal.pid, SIGKILL);
        terminal_wait(&terminal);
        terminal_free(&terminal);

        Game game = last_game();
        assert_in_range(game.history.count, kept + (round % 5 == 0 ? typed : 0), kept + typed);
        kept = game.history.count;
        DigitSet notes = 0;
        for (int move = 0; move < kept; move++) {
            notes ^= digit_bit(1 + move % SIDE);
        }
        assert_int_equal(game.position.notes[2], notes);
        game_free(&game);
    }
}

HOME_TEST(a_suspended_game_can_be_killed) {
    Terminal terminal = start_and_suspend();
    terminal_type(&terminal, "kill %1; bg; until jobs >\"$HOME/jobs\"; ! grep -Eq "
                             "'Running|Stopped' \"$HOME/jobs\"; do :; done; exit 0\n");
    assert_int_equal(terminal_wait(&terminal), 0);
    terminal_free(&terminal);
}
