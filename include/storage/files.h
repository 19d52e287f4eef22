/* File names, and reading and writing whole files. A function that returns an int returns 0 or an
 * errno value. */
#ifndef DFSUDOKU_STORAGE_FILES_H
#define DFSUDOKU_STORAGE_FILES_H

#include "core/buffer.h"

/* Names */

enum { PATH_SIZE = 4096 };

/* A name as the system takes it, in the locale's encoding. It is empty if the name is unknown or
 * would not fit, which makes every use of it fail. */
typedef struct {
    char text[PATH_SIZE];
} Path;

/* A name in UTF-8, to show or to edit. */
typedef struct {
    char text[PATH_SIZE];
} ShownPath;

/* From a name that the system gave. */
Path path_of(const char *name);

/* "FOLDER/NAMESUFFIX" */
Path path_join(const Path *folder, const char *name, const char *suffix);

/* From what a person typed in the game, which is UTF-8. A leading "~/" stands for their home. */
Path path_typed(const char *text);

/* Converts a name that the system gave, such as a Path's text, to UTF-8. */
ShownPath path_shown(const char *name);

Path state_folder(void);  /* for games */
Path config_folder(void); /* for settings */

/* Contents. A buffer that has run out of memory is never written, and gives ENOMEM. */

int folder_create(const Path *folder); /* with its parents */

/* Adds up to `limit` bytes of a regular file to `text`. A pipe or a device is refused. */
int file_read(const Path *path, size_t limit, Buffer *text);

/* The same, for a text that will be written back. A file that reaches the limit gives EFBIG, since
 * writing back what was read would lose the rest. */
int file_read_whole(const Path *path, size_t limit, Buffer *text);

/* Writes a new file. If the name is taken, even by a link that leads nowhere, it gives EEXIST. The
 * file gets the permissions of `model`, unless that is NULL or does not exist. */
int file_create(const Path *path, const Path *model, const Buffer *text);

/* Waits until the file, or the folder, is on the disk. */
int file_sync(const Path *path);

/* Gives a file new contents, or creates it, and waits for the disk.
 *
 * Links to the file keep working, and it keeps its owner and its permissions. A read-only file
 * gives EACCES, and a pipe or a device EINVAL. Readers see the old text or the new, never a
 * mixture, unless the file can only be changed in place: it has a second name or another owner, or
 * its folder is read-only. */
int file_replace(const Path *path, const Buffer *text);

/* Writes to an open file or stream, and waits for one that is not ready. */
int write_all(int descriptor, const char *bytes, size_t size);

/* Telling the user */

enum { PROBLEM_SIZE = 400 };

/* What the user should be told about a file: whole sentences in UTF-8, or empty if all is well. */
typedef struct {
    char text[PROBLEM_SIZE];
} Problem;

/* Adds a sentence. What does not fit is dropped. */
void problem_add(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

#endif
