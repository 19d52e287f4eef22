/* Measures how well pictures are read. `make measure-pictures` runs it.
 *
 *   measure PICTURE...
 *       Reads each picture, and compares it with the position in NAME.txt, which may be in any form
 *       that dfsudoku reads. Failing that it takes NAME.dat, as in Wicht and Hennebert's data set.
 *       Prints a line for each picture that was not read perfectly, and then the totals.
 *
 *   measure --render COUNT SEED FOLDER REGULAR_FONT BOLD_FONT...
 *       Writes screenshots of random apps into the folder, each with its NAME.txt.
 *
 *   measure --draw PICTURE REGULAR_FONT BOLD_FONT
 *       Draws the position in NAME.txt, in a plain app. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "format/collection.h"
#include "format/writer.h"
#include "picture/picture.h"
#include "picture/render/mockup.h"
#include "storage/files.h"

typedef struct {
    int pictures, refused, asked, wrong;
    int right;         /* every digit, and no doubt */
    int entries_apart; /* of those that are right */
    int note_cells, note_cells_right;
    double seconds, slowest;
} PictureTotals;

static bool read_file(const char *name, Buffer *bytes) {
    Path path = path_of(name);
    return file_read(&path, SIZE_MAX, bytes) == 0;
}

static bool write_file(const char *name, const Buffer *bytes) {
    Path path = path_of(name);
    return file_replace(&path, bytes) == 0;
}

static bool read_truth(const char *picture, Position *truth) {
    const char *dot = strrchr(picture, '.');
    int stem = (int)(dot != NULL ? (size_t)(dot - picture) : strlen(picture));
    SCOPED Buffer path = {0};
    SCOPED Buffer text = {0};
    buffer_print(&path, "%.*s.txt", stem, picture);
    bool is_dat = !read_file(buffer_text(&path), &text);
    if (is_dat) {
        buffer_clear(&path);
        buffer_print(&path, "%.*s.dat", stem, picture);
        read_file(buffer_text(&path), &text);
    }
    /* Two lines about the camera come first in a .dat file. */
    const char *start = buffer_text(&text);
    for (int line = 0; is_dat && line < 2 && strchr(start, '\n') != NULL; line++) {
        start = strchr(start, '\n') + 1;
    }
    Collection found = {0};
    bool read = collection_read_text(&found, picture, start, strlen(start));
    *truth = read ? found.puzzles[0].position : (Position){0};
    collection_free(&found);
    return read;
}

static double seconds_of_children(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void judge_reading(PictureTotals *totals, const char *path, const PictureReading *reading,
                          const Position *truth) {
    const Position *read = &reading->position;
    int wrong_notes = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        wrong_notes += read->notes[cell] != truth->notes[cell];
        totals->note_cells += (read->notes[cell] | truth->notes[cell]) != 0;
        totals->note_cells_right +=
            read->notes[cell] == truth->notes[cell] && read->notes[cell] != 0;
    }
    if (!reading->found || cells_any(reading->doubts)) {
        totals->refused += !reading->found;
        totals->asked += reading->found;
        printf("%s: %s\n", path, reading->message);
    } else if (!grid_equal(&read->board, &truth->board)) {
        totals->wrong++;
        printf("%s: WRONG, with no doubt: %s\n", path, grid_to_line(&read->board).text);
    } else {
        totals->right++;
        totals->entries_apart += grid_equal(&read->givens, &truth->givens);
        if (!grid_equal(&read->givens, &truth->givens)) {
            printf("%s: the entries were not told apart\n", path);
        }
        if (wrong_notes > 0) {
            printf("%s: wrong notes in %d cells\n", path, wrong_notes);
        }
    }
}

static void print_share(const char *label, int count, int total) {
    if (total > 0) {
        printf("%-28s %5d of %-5d %6.1f%%\n", label, count, total, 100.0 * count / total);
    }
}

static int measure(char **paths) {
    PictureTotals totals = {0};
    for (; *paths != NULL; paths++, totals.pictures++) {
        SCOPED Buffer file = {0};
        Position truth;
        if (!read_file(*paths, &file) || !read_truth(*paths, &truth)) {
            fprintf(stderr, "Cannot read %s, or the position beside it.\n", *paths);
            return 2;
        }
        PictureReading reading;
        picture_read(file.bytes, file.size, NULL, &reading);
        double seconds = seconds_of_children() - totals.seconds;
        totals.slowest = seconds > totals.slowest ? seconds : totals.slowest;
        totals.seconds += seconds;
        judge_reading(&totals, *paths, &reading, &truth);
    }
    print_share("Whole board right", totals.right, totals.pictures);
    print_share("  and entries apart", totals.entries_apart, totals.pictures);
    print_share("Asked", totals.asked, totals.pictures);
    print_share("Refused", totals.refused, totals.pictures);
    print_share("Wrong, with no doubt", totals.wrong, totals.pictures);
    print_share("Cells with notes, right", totals.note_cells_right, totals.note_cells);
    printf("Processor time: %.2f s on average, %.2f s at most\n",
           totals.seconds / (totals.pictures > 0 ? totals.pictures : 1), totals.slowest);
    return 0;
}

static bool write_picture(const char *path, const Mockup *mockup) {
    SCOPED Buffer picture = {0};
    bool written = mockup_render(mockup, &picture) && write_file(path, &picture);
    if (!written) {
        fprintf(stderr, "Cannot render %s with %s and %s.\n", path, mockup->fonts.regular,
                mockup->fonts.bold);
    }
    return written;
}

static int render(long count, unsigned long long seed, const char *folder, char **fonts,
                  int faces) {
    for (long i = 0; i < count; i++, seed++) {
        char **face = &fonts[2 * (i % faces)];
        Mockup mockup = mockup_of_app(seed, (MockupFonts){face[0], face[1]});
        SCOPED Buffer picture_path = {0};
        SCOPED Buffer truth_path = {0};
        SCOPED Buffer truth = {0};
        buffer_print(&picture_path, "%s/%llu.%s", folder, seed,
                     mockup.saved_as == SAVED_AS_PNG ? "png" : "jpg");
        buffer_print(&truth_path, "%s/%llu.txt", folder, seed);
        format_whole_position(&truth, &mockup.position);
        if (!write_picture(buffer_text(&picture_path), &mockup) ||
            !write_file(buffer_text(&truth_path), &truth)) {
            return 2;
        }
    }
    return 0;
}

static int draw(const char *path, MockupFonts fonts) {
    Position position;
    if (!read_truth(path, &position)) {
        fprintf(stderr, "Cannot read the position beside %s.\n", path);
        return 2;
    }
    Mockup mockup = mockup_of_position(&position, fonts);
    return write_picture(path, &mockup) ? 0 : 2;
}

int main(int argc, char **argv) {
    enum { FIRST_FONT = 5 };
    if (argc >= FIRST_FONT + 2 && strcmp(argv[1], "--render") == 0) {
        return render(strtol(argv[2], NULL, 10), strtoull(argv[3], NULL, 10), argv[4],
                      &argv[FIRST_FONT], (argc - FIRST_FONT) / 2);
    }
    if (argc == FIRST_FONT && strcmp(argv[1], "--draw") == 0) {
        return draw(argv[2], (MockupFonts){argv[3], argv[4]});
    }
    return measure(&argv[1]);
}
