/* A user's file may be a link, have a second name, or lie on a full disk. Most of this file is
 * there so that changing it then loses neither its contents nor its links, owner or permissions. */
#include "storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/locale_text.h"

enum { PERMISSION_BITS = 0777, MOST_LINKS = 40 };

/* Names */

/* The result is empty if `start` is empty, so that an unknown folder never turns into the root. */
static Path concatenate(const char *start, const char *middle, const char *name,
                        const char *suffix) {
    Path path;
    int length = snprintf(path.text, sizeof path.text, "%s%s%s%s", start, middle, name, suffix);
    return start[0] != '\0' && length < PATH_SIZE ? path : (Path){""};
}

Path path_of(const char *name) {
    return concatenate(name, "", "", "");
}

Path path_join(const Path *folder, const char *name, const char *suffix) {
    return concatenate(folder->text, "/", name, suffix);
}

static const char *home_folder(void) {
    const char *home = getenv("HOME");
    if (home != NULL && home[0] != '\0') {
        return home;
    }
    const struct passwd *user = getpwuid(getuid());
    return user != NULL ? user->pw_dir : "";
}

Path path_typed(const char *text) {
    SCOPED Buffer converted = {0};
    Path path = {""};
    if (locale_from_utf8(&converted, text) && !converted.failed) {
        const char *name = buffer_text(&converted);
        path = text_starts_with(name, "~/") ? concatenate(home_folder(), name + 1, "", "")
                                            : path_of(name);
    }
    return path;
}

ShownPath path_shown(const char *name) {
    SCOPED Buffer converted = {0};
    locale_to_utf8(&converted, name, strlen(name));
    ShownPath shown;
    snprintf(shown.text, sizeof shown.text, "%s", buffer_text(&converted));
    return shown;
}

/* The XDG specification says to ignore a relative path. */
static Path xdg_folder(const char *variable, const char *under_home) {
    const char *base = getenv(variable);
    return base != NULL && base[0] == '/' ? concatenate(base, "", "/dfsudoku", "")
                                          : concatenate(home_folder(), under_home, "/dfsudoku", "");
}

Path state_folder(void) {
    return xdg_folder("XDG_STATE_HOME", "/.local/state");
}

Path config_folder(void) {
    return xdg_folder("XDG_CONFIG_HOME", "/.config");
}

/* Contents */

int folder_create(const Path *folder) {
    if (mkdir(folder->text, 0700) == 0 || errno == EEXIST) {
        return 0;
    }
    Path parent = *folder;
    char *slash = strrchr(parent.text, '/');
    if (errno != ENOENT || slash == NULL) {
        return errno;
    }
    *slash = '\0';
    int error = folder_create(&parent);
    if (error != 0) {
        return error;
    }
    return mkdir(folder->text, 0700) == 0 || errno == EEXIST ? 0 : errno;
}

/* Returns the first error: the one given, or else that of closing. */
static int close_after(int file, int error) {
    return close(file) != 0 && error == 0 ? errno : error;
}

int file_sync(const Path *path) {
    int file = open(path->text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return errno;
    }
    return close_after(file, fsync(file) == 0 ? 0 : errno);
}

static int require_regular(const struct stat *status) {
    if (S_ISREG(status->st_mode)) {
        return 0;
    }
    return S_ISDIR(status->st_mode) ? EISDIR : EINVAL;
}

static int read_all(int file, size_t limit, Buffer *text) {
    char block[16384];
    while (limit > 0) {
        ssize_t got = read(file, block, limit < sizeof block ? limit : sizeof block);
        if (got < 0) {
            return errno;
        }
        if (got == 0) {
            break;
        }
        buffer_write(text, block, (size_t)got);
        limit -= (size_t)got;
    }
    return text->failed ? ENOMEM : 0;
}

int file_read(const Path *path, size_t limit, Buffer *text) {
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    int file = open(path->text, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (file < 0) {
        return errno;
    }
    struct stat status;
    int error = fstat(file, &status) == 0 ? require_regular(&status) : errno;
    return close_after(file, error != 0 ? error : read_all(file, limit, text));
}

int file_read_whole(const Path *path, size_t limit, Buffer *text) {
    size_t before = text->size;
    int error = file_read(path, limit, text);
    return text->size - before == limit ? EFBIG : error;
}

int write_all(int descriptor, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

/* With a `model`, the file is private until it has the model's permissions. */
static int create(const Path *path, const struct stat *model, const Buffer *text) {
    int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    int file = open(path->text, flags, model != NULL ? 0600 : 0666);
    if (file < 0) {
        return errno;
    }
    if (model != NULL) {
        /* This fails only on a file system that has no permissions to keep. */
        fchmod(file, model->st_mode & PERMISSION_BITS);
    }
    int error = close_after(file, write_all(file, text->bytes, text->size));
    if (error != 0) {
        unlink(path->text);
    }
    return error;
}

int file_create(const Path *path, const Path *model, const Buffer *text) {
    struct stat status;
    bool has_model = model != NULL && stat(model->text, &status) == 0;
    return text->failed ? ENOMEM : create(path, has_model ? &status : NULL, text);
}

/* The path of `name` in the folder that holds `path`. */
static Path path_beside(const Path *path, const char *name) {
    Path folder = *path;
    char *slash = strrchr(folder.text, '/');
    if (slash == NULL) {
        return path_of(name);
    }
    slash[1] = '\0';
    return path_join(&folder, name, "");
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. A path that is or
 * becomes too long is an empty one. */
static int follow_links(Path *path) {
    for (int links = 0; links < MOST_LINKS; links++) {
        Path target = {""};
        if (readlink(path->text, target.text, sizeof target.text - 1) < 0) {
            return path->text[0] != '\0' ? 0 : ENAMETOOLONG;
        }
        *path = target.text[0] == '/' ? target : path_beside(path, target.text);
    }
    return ELOOP;
}

/* Writes the text to a new file beside `target`. Its name is not made from the target's, which may
 * be too long to add to. On a shared disk, a process on another machine may have our number, so
 * names are tried until one is free. */
static int create_temporary(Path *temporary, const Path *target, const struct stat *model,
                            const Buffer *text) {
    static atomic_uint calls;
    int error = EEXIST;
    while (error == EEXIST) {
        SCOPED Buffer name = {0};
        buffer_print(&name, ".dfsudoku-%ld-%u.tmp", (long)getpid(), calls++);
        *temporary = path_beside(target, buffer_text(&name));
        error = name.failed ? ENOMEM : create(temporary, model, text);
    }
    return error;
}

static int take_owner_of(const Path *path, const struct stat *model) {
    struct stat status;
    if (stat(path->text, &status) != 0) {
        return errno;
    }
    bool same = status.st_uid == model->st_uid && status.st_gid == model->st_gid;
    return same || chown(path->text, model->st_uid, model->st_gid) == 0 ? 0 : errno;
}

/* `old` is NULL if there is no file to replace. */
static int replace_by_renaming(const Path *target, const struct stat *old, const Buffer *text) {
    Path temporary;
    int error = create_temporary(&temporary, target, old, text);
    if (error != 0) {
        return error;
    }
    error = file_sync(&temporary);
    if (error == 0 && old != NULL) {
        error = take_owner_of(&temporary, old);
    }
    if (error == 0 && rename(temporary.text, target->text) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(temporary.text);
    }
    return error;
}

/* The part that makes the file longer goes first. If the disk is full, that is the write that
 * fails, and the old text is still whole. */
static int overwrite(int file, size_t old_size, const Buffer *text) {
    size_t size = text->size;
    size_t shared = size < old_size ? size : old_size;
    if (lseek(file, (off_t)shared, SEEK_SET) < 0) {
        return errno;
    }
    int error = write_all(file, buffer_text(text) + shared, size - shared);
    if (error == 0) {
        error = lseek(file, 0, SEEK_SET) == 0 ? write_all(file, text->bytes, shared) : errno;
    }
    bool ended = ftruncate(file, (off_t)(error == 0 ? size : old_size)) == 0 && fsync(file) == 0;
    return error == 0 && !ended ? errno : error;
}

static int replace_in_place(const Path *target, const struct stat *old, const Buffer *text) {
    int file = open(target->text, O_WRONLY | O_CLOEXEC | O_NONBLOCK);
    return file < 0 ? errno : close_after(file, overwrite(file, (size_t)old->st_size, text));
}

int file_replace(const Path *path, const Buffer *text) {
    Path target = *path;
    int error = text->failed ? ENOMEM : follow_links(&target);
    if (error != 0) {
        return error;
    }
    struct stat old;
    if (stat(path->text, &old) != 0) {
        return errno == ENOENT ? replace_by_renaming(&target, NULL, text) : errno;
    }
    error = require_regular(&old);
    /* Renaming needs only the folder's permission, and would get past a read-only file. */
    if (error == 0 && access(target.text, W_OK) != 0) {
        error = errno;
    }
    if (error != 0) {
        return error;
    }
    if (old.st_nlink > 1) {
        return replace_in_place(&target, &old, text);
    }
    error = replace_by_renaming(&target, &old, text);
    bool only_in_place = error == EACCES || error == EPERM || error == EBUSY || error == EROFS;
    return only_in_place ? replace_in_place(&target, &old, text) : error;
}

/* Telling the user */

void problem_add(Problem *problem, const char *format, ...) {
    SCOPED Buffer text = {0};
    buffer_print(&text, "%s%s", problem->text, sentence_gap(problem->text));
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    text_copy_printable(problem->text, sizeof problem->text, buffer_text(&text));
}
