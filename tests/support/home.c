#include "support/home.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/test.h"

Path home_path(const char *name) {
    Path home = path_typed("~/.");
    return path_join(&home, name, "");
}

int home_create(void **state) {
    char folder[] = "/tmp/dfsudoku-test-XXXXXX";
    if (mkdtemp(folder) == NULL) {
        return -1;
    }
    *state = strdup(folder);
    setenv("HOME", folder, 1);
    setenv("XDG_STATE_HOME", home_path("state").text, 1);
    setenv("XDG_CONFIG_HOME", home_path("config").text, 1);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int home_remove(void **state) {
    int result = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

void write_text(const Path *path, const char *text) {
    Path folder = *path;
    *strrchr(folder.text, '/') = '\0';
    assert_int_equal(folder_create(&folder), 0);
    SCOPED Buffer contents = {0};
    buffer_add(&contents, text);
    assert_int_equal(file_replace(path, &contents), 0);
}

int count_files(const Path *folder) {
    DIR *listing = opendir(folder->text);
    if (listing == NULL) {
        return 0;
    }
    int count = 0;
    for (struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        count += entry->d_name[0] != '.';
    }
    closedir(listing);
    return count;
}
