/* The course's file has a line for each topic: its name, and then the numbers of its Score. */
#include "storage/course.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/language.h"

#define FILE_NAME "course"
#define FIRST_WORDS "dfsudoku course "

enum { COURSE_VERSION = 2, LARGEST_FILE = 1 << 20, HIGHEST_COUNT = 1000000 };

/* Version 1 kept no runs. There, this many solved positions passed a technique. */
enum { SOLVED_TO_PASS_IN_VERSION_1 = 3 };

/* Returns `course->count` if there is no such name. */
static int index_of(const Course *course, const char *name) {
    int index = 0;
    while (index < course->count && strcmp(course->names[index], name) != 0) {
        index++;
    }
    return index;
}

Score course_score(const Course *course, const char *name) {
    int index = index_of(course, name);
    return index < course->count ? course->scores[index] : (Score){0};
}

/* Adds the name if it is new. NULL if there is no room for it. */
static Score *score_named(Course *course, const char *name) {
    int index = index_of(course, name);
    if (index == MOST_SCORES || strlen(name) >= SCORE_NAME_SIZE) {
        return NULL;
    }
    if (index == course->count) {
        memcpy(course->names[course->count++], name, strlen(name) + 1);
    }
    return &course->scores[index];
}

void course_change(Course *course, const char *name, ScoreChange change) {
    Score *score = score_named(course, name);
    if (score == NULL) {
        return;
    }
    score->tried += change != SCORE_RECALLED;
    if (change == SCORE_SOLVED) {
        score->solved++;
        score->run++;
        score->best_run = larger(score->run, score->best_run);
    } else if (change == SCORE_MISSED) {
        score->run = 0;
        score->missed = true;
    } else if (change == SCORE_RECALLED) {
        score->missed = false;
    }
}

static int take_count(char **text) {
    long count = strtol(*text, text, 10);
    return count < 0 ? 0 : count > HIGHEST_COUNT ? HIGHEST_COUNT : (int)count;
}

static Score parse_score(char *counts, long version) {
    Score score = {0};
    score.solved = take_count(&counts);
    score.tried = take_count(&counts);
    if (version == 1) {
        score.run = score.best_run = smaller(score.solved, SOLVED_TO_PASS_IN_VERSION_1);
    } else {
        score.run = take_count(&counts);
        score.best_run = take_count(&counts);
        score.missed = take_count(&counts) != 0;
    }
    return score;
}

/* Lines that are no scores, or for which there is no room, go to `others` unchanged. */
static void parse_lines(char *text, long version, Course *course, Buffer *others) {
    for (char *rest = NULL, *line = strtok_r(text, "\r\n", &rest); line != NULL;
         line = strtok_r(NULL, "\r\n", &rest)) {
        char *counts = line + strcspn(line, " ");
        SCOPED Buffer name = {0};
        buffer_write(&name, line, (size_t)(counts - line));
        bool is_score = *counts != '\0' && counts[strspn(counts, " \t0123456789")] == '\0';
        Score *score = is_score ? score_named(course, buffer_text(&name)) : NULL;
        if (score != NULL) {
            *score = parse_score(counts, version);
        } else {
            buffer_print(others, "%s\n", line);
        }
    }
}

static bool read_course(const Path *path, Course *course, Buffer *others, Problem *problem) {
    *course = (Course){0};
    SCOPED Buffer file = {0};
    int error = file_read_whole(path, LARGEST_FILE, &file);
    if (error != 0 && error != ENOENT) {
        problem_add(problem, _("Your progress is not kept: %s cannot be read: %s."),
                    path_shown(path->text).text, strerror(error));
        return false;
    }
    if (file.size == 0) {
        return true;
    }
    char *rest = NULL;
    long version = text_starts_with(file.bytes, FIRST_WORDS)
                       ? strtol(file.bytes + strlen(FIRST_WORDS), &rest, 10)
                       : 0;
    if (version < 1 || version > COURSE_VERSION) {
        problem_add(problem,
                    _("Your progress is not kept: %s is damaged or from a newer version, and is "
                      "left alone."),
                    path_shown(path->text).text);
        return false;
    }
    parse_lines(rest, version, course, others);
    return true;
}

Course course_load(const Path *folder, Problem *problem) {
    Path path = path_join(folder, FILE_NAME, "");
    Course course;
    SCOPED Buffer others = {0};
    read_course(&path, &course, &others, problem);
    return course;
}

static int write_course(const Path *path, const Course *course, const Buffer *others) {
    SCOPED Buffer text = {0};
    buffer_print(&text, FIRST_WORDS "%d\n", COURSE_VERSION);
    for (int i = 0; i < course->count; i++) {
        Score score = course->scores[i];
        buffer_print(&text, "%s %d %d %d %d %d\n", course->names[i], score.solved, score.tried,
                     score.run, score.best_run, score.missed);
    }
    buffer_add(&text, buffer_text(others));
    return others->failed ? ENOMEM : file_replace(path, &text);
}

void course_record(const Path *folder, const char *name, ScoreChange change, Problem *problem) {
    Path path = path_join(folder, FILE_NAME, "");
    Course course;
    SCOPED Buffer others = {0};
    if (!read_course(&path, &course, &others, problem)) {
        return;
    }
    course_change(&course, name, change);
    int error = folder_create(folder);
    error = error != 0 ? error : write_course(&path, &course, &others);
    if (error != 0) {
        problem_add(problem, _("Your progress is not kept: %s cannot be written: %s."),
                    path_shown(path.text).text, strerror(error));
    }
}
