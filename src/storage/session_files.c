/* What the screens need of the disk besides games: settings, the course and the user's files. */
#include "storage/session.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/language.h"

Settings session_settings(Session *session) {
    Path folder = config_folder();
    return settings_load(&folder, &session->problem);
}

void session_save_setting(Session *session, Setting setting, int value) {
    Path folder = config_folder();
    int error = settings_save(&folder, setting, value);
    if (error != 0) {
        problem_add(&session->problem,
                    _("The change lasts only until you quit. It cannot be kept in %s: %s."),
                    path_shown(folder.text).text, strerror(error));
    }
}

Course session_course(Session *session) {
    return course_load(&session->store.root, &session->problem);
}

void session_record_drill(Session *session, const char *name, ScoreChange change) {
    course_record(&session->store.root, name, change, &session->problem);
}

bool session_file_exists(const char *name) {
    return access(path_typed(name).text, F_OK) == 0;
}

int session_read_file(const char *name, size_t limit, Buffer *text) {
    Path path = path_typed(name);
    return file_read(&path, limit, text);
}

bool session_read_puzzles(const char *name, Collection *puzzles) {
    return collection_read_file(puzzles, path_typed(name).text);
}

int session_write_file(const char *name, const Buffer *contents) {
    Path path = path_typed(name);
    return file_create(&path, NULL, contents);
}

void session_list_folder(const char *folder, const char *start, NameVisitor *visit, void *context) {
    Path path = path_typed(folder);
    struct dirent **entries = NULL;
    int count = scandir(path.text, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        ShownPath name = path_shown(entries[i]->d_name);
        if (text_starts_with(name.text, start)) {
            struct stat status;
            bool is_folder = stat(path_join(&path, entries[i]->d_name, "").text, &status) == 0 &&
                             S_ISDIR(status.st_mode);
            visit(name.text, is_folder, context);
        }
        free(entries[i]);
    }
    free((void *)entries);
}
