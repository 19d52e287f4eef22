/* Files as people really keep them: behind links, with their own permissions, under long names, and
 * edited by hand. */
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/job.h"
#include "game/random_game.h"
#include "storage/storage_parts.h"
#include "support/files.h"
#include "support/home.h"

enum { WRITERS = 4, ROUNDS = 40, TEXT_SIZE = 4096, NOBODY = 65534 };

static int replace(const Path *path, const char *text) {
    SCOPED Buffer contents = {0};
    buffer_add(&contents, text);
    return file_replace(path, &contents);
}

static void assert_holds(const Path *path, const char *expected) {
    char *text = file_contents(path->text, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static mode_t mode_of(const Path *path) {
    struct stat status;
    assert_int_equal(lstat(path->text, &status), 0);
    return status.st_mode;
}

typedef struct {
    Job job;
    Path path;
    char letter;
    int faults;
} Replacer;

static void replace_and_read(void *context, Progress *progress) {
    (void)progress;
    Replacer *writer = context;
    char mine[TEXT_SIZE + 1] = "";
    memset(mine, writer->letter, TEXT_SIZE);
    for (int round = 0; round < ROUNDS; round++) {
        SCOPED Buffer text = {0};
        bool whole = replace(&writer->path, mine) == 0 &&
                     file_read(&writer->path, TEXT_SIZE, &text) == 0 && text.size == TEXT_SIZE &&
                     strspn(text.bytes, (char[]){text.bytes[0], '\0'}) == TEXT_SIZE;
        writer->faults += !whole;
    }
}

HOME_TEST(threads_that_replace_one_file_never_mix_their_texts) {
    Replacer writers[WRITERS];
    for (int i = 0; i < WRITERS; i++) {
        writers[i] = (Replacer){.path = home_path("last"), .letter = (char)('a' + i)};
        assert_true(job_try_start(&writers[i].job, replace_and_read, &writers[i]));
    }
    int faults = 0;
    for (int i = 0; i < WRITERS; i++) {
        job_wait(&writers[i].job);
        faults += writers[i].faults;
    }
    assert_int_equal(faults, 0);
    Path home = home_path("");
    assert_int_equal(count_files(&home), 1);
}

HOME_TEST(links_keep_working_even_before_their_file_exists) {
    Path link = home_path("link");
    Path real = home_path("real");
    Path second_name = home_path("second");
    assert_int_equal(symlink("middle", link.text), 0);
    assert_int_equal(symlink(real.text, home_path("middle").text), 0);
    assert_int_equal(file_create(&link, NULL, &(Buffer){0}), EEXIST);
    assert_int_equal(replace(&link, "first"), 0);
    assert_true(S_ISLNK(mode_of(&link)));
    assert_holds(&real, "first");

    assert_int_equal(linkat(AT_FDCWD, real.text, AT_FDCWD, second_name.text, 0), 0);
    assert_int_equal(replace(&link, "a longer text"), 0);
    assert_holds(&second_name, "a longer text");
    assert_int_equal(replace(&link, "short"), 0);
    assert_holds(&second_name, "short");

    Path circle = home_path("circle");
    assert_int_equal(symlink("circle", circle.text), 0);
    assert_int_equal(replace(&circle, "x"), ELOOP);
}

HOME_TEST(a_pipe_or_a_folder_is_neither_read_nor_replaced) {
    Path pipe = home_path("pipe");
    Path folder = home_path("");
    SCOPED Buffer text = {0};
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    assert_int_equal(file_read(&pipe, 1, &text), EINVAL);
    assert_int_equal(replace(&pipe, "x"), EINVAL);
    assert_true(S_ISFIFO(mode_of(&pipe)));
    assert_int_equal(replace(&folder, "x"), EISDIR);
}

HOME_TEST(the_longest_name_can_be_replaced) {
    char name[256] = "";
    memset(name, 'n', sizeof name - 1);
    Path path = home_path(name);
    assert_int_equal(replace(&path, "old"), 0);
    assert_int_equal(replace(&path, "new"), 0);
    assert_holds(&path, "new");
}

/* Root may write anything, so a child that has given up being root makes the attempt. */
static int replace_as_a_user(const Path *path, const char *text) {
    pid_t child = fork();
    if (child == 0) {
        bool ordinary = geteuid() != 0 || setuid(NOBODY) == 0;
        _exit(ordinary ? replace(path, text) : ENOSYS);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WEXITSTATUS(status);
}

HOME_TEST(the_files_permissions_decide_and_not_the_folders) {
    Path home = home_path("");
    Path path = home_path("file");
    write_text(&path, "old");
    assert_true(chmod(home.text, 0777) == 0 && chmod(path.text, 0444) == 0);
    assert_int_equal(replace_as_a_user(&path, "new"), EACCES);
    assert_holds(&path, "old");

    assert_true(chmod(home.text, 0555) == 0 && chmod(path.text, 0666) == 0);
    int error = replace_as_a_user(&path, "new");
    assert_int_equal(chmod(home.text, 0700), 0);
    assert_int_equal(error, 0);
    assert_holds(&path, "new");
}

static const GameId ID = {"b5184269-1-1"};

static void write_every_file(int round) {
    Path root = home_path("all");
    Store store = store_at(&root);
    Game game = classic_game();
    game.facts.elapsed_ms = round;
    Problem problem = {""};
    assert_int_equal(store_write(&store, &ID, &game), 0);
    assert_int_equal(settings_save(&root, SETTING_CLOCK, round % 2), 0);
    course_record(&root, "hidden-single", SCORE_SOLVED, &problem);
    assert_string_equal(problem.text, "");
    store_set_last(&store, round % 2 == 0 ? &ID : &(GameId){"another"});
    game_free(&game);
}

HOME_TEST(every_stored_file_keeps_its_permissions_and_its_link) {
    static const char *const names[] = {"all/games/b5184269-1-1.save", "all/settings", "all/course",
                                        "all/last"};
    int round = 0;
    write_every_file(round++);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Path path = home_path(names[i]);
        assert_int_equal(chmod(path.text, 0640), 0);
        write_every_file(round++);
        assert_int_equal(mode_of(&path) & 0777, 0640);

        Path real = home_path(strrchr(names[i], '/') + 1);
        assert_true(rename(path.text, real.text) == 0 && symlink(real.text, path.text) == 0);
        char *before = file_contents(real.text, NULL);
        write_every_file(round++);
        char *after = file_contents(real.text, NULL);
        assert_true(S_ISLNK(mode_of(&path)));
        assert_int_equal(mode_of(&real) & 0777, 0640);
        assert_string_not_equal(before, after);
        free(before);
        free(after);
    }
}

HOME_TEST(a_link_left_among_the_saves_is_not_written_through) {
    Path root = home_path("all");
    Store store = store_at(&root);
    Path other = home_path("thesis");
    write_text(&other, "mine");
    assert_int_equal(folder_create(&store.games), 0);
    assert_int_equal(symlink(other.text, path_join(&store.games, ID.text, ".tmp").text), 0);
    assert_int_equal(symlink(other.text, path_join(&store.games, ID.text, ".lock").text), 0);
    int lock = store_lock(&store, &ID);
    assert_true(lock < 0 && lock != LOCK_TAKEN);
    write_every_file(0);
    assert_holds(&other, "mine");
}

HOME_TEST(a_copy_with_a_long_name_is_a_game) {
    Path root = home_path("all");
    Store store = store_at(&root);
    write_every_file(0);
    Path copy =
        path_join(&store.games, ID.text, " (conflicted copy from a laptop, 2026-03-09).save");
    assert_int_equal(rename(store_path(&store, &ID).text, copy.text), 0);
    SavedGames saved = store_list(&store, NULL);
    assert_true(saved.count == 1 && saved.games[0].status == SAVE_OK);
    saved_games_free(&saved);
}

/* The settings file */

HOME_TEST(the_sample_of_version_1_opens_whole) {
    Problem problem = {""};
    Settings settings = settings_load(&(Path){"tests/storage/samples/version-1"}, &problem);
    Settings expected = {{THEME_COLOUR_BLIND, BACKGROUND_LIGHT, 0, 0, 0, 1, 0, 0, ASCII_AUTO}};
    expected.values[SETTING_CONFLICTS] = 1;
    assert_string_equal(problem.text, "");
    assert_memory_equal(&settings, &expected, sizeof settings);
}

HOME_TEST(a_new_file_holds_the_change_and_the_defaults) {
    Path folder = config_folder();
    Problem problem = {""};
    Settings expected = settings_load(&folder, &problem);
    assert_int_equal(expected.values[SETTING_FLAG_WRONG], 0);
    expected.values[SETTING_THEME] = THEME_8;
    assert_int_equal(settings_save(&folder, SETTING_THEME, THEME_8), 0);
    Settings settings = settings_load(&folder, &problem);
    assert_string_equal(problem.text, "");
    assert_memory_equal(&settings, &expected, sizeof settings);
}

HOME_TEST(bad_lines_are_named_skipped_and_kept) {
    Path folder = config_folder();
    Path path = path_join(&folder, "settings", "");
    write_text(&path, "# mine\r\nclock=OFF # quiet\r\ntheme = pink\nwhat\nsound = on");
    Problem problem = {""};
    Settings settings = settings_load(&folder, &problem);
    assert_int_equal(settings.values[SETTING_CLOCK], 0);
    assert_contains(problem.text,
                    "Line 3 of the settings file was skipped: theme cannot be \"pink\"");
    assert_contains(problem.text, "Line 4");
    assert_contains(problem.text, "no setting \"sound\"");

    assert_int_equal(settings_save(&folder, SETTING_CLOCK, 1), 0);
    assert_holds(&path,
                 "# mine\r\nclock=on # quiet\r\ntheme = pink\nwhat\nsound = on\r\nversion = 1\r\n");
}

/* Only the start of such a file is read, so writing it back would lose the rest. */
HOME_TEST(a_huge_settings_or_course_file_is_left_whole) {
    SCOPED Buffer text = {0};
    buffer_add(&text, "dfsudoku course 2\n");
    while (text.size < 2 << 20) {
        buffer_add(&text, "# a line that the user wrote\n");
    }
    Path folder = home_path("all");
    Path settings = home_path("all/settings");
    Path course = home_path("all/course");
    write_text(&settings, text.bytes);
    write_text(&course, text.bytes);
    assert_int_equal(settings_save(&folder, SETTING_CLOCK, 0), EFBIG);
    Problem problem = {""};
    course_record(&folder, "x-wing", SCORE_SOLVED, &problem);
    assert_contains(problem.text, strerror(EFBIG));
    assert_holds(&settings, text.bytes);
    assert_holds(&course, text.bytes);
}

HOME_TEST(a_linked_file_stays_linked) {
    Path folder = config_folder();
    Path real = home_path("dotfiles/settings");
    write_text(&real, "version = 1\n");
    assert_int_equal(folder_create(&folder), 0);
    assert_int_equal(symlink(real.text, path_join(&folder, "settings", "").text), 0);
    assert_int_equal(settings_save(&folder, SETTING_MOUSE, 0), 0);
    char *text = file_contents(real.text, NULL);
    assert_contains(text, "mouse = off");
    free(text);
}
