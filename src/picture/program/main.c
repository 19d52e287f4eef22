/* dfsudoku-picture: a picture in, a position and its doubts out. dfsudoku runs it; people need not.
 * steps.h lists the steps, and ../protocol.h describes the answer. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/buffer.h"
#include "picture/picture.h"
#include "steps.h"

/* A damaged file may send a decoder into a loop. The system ends it after this processor time. */
enum { MOST_SECONDS = 20 };

/* A screenshot is cut along straight lines, and a photo along lines that follow the paper. A photo
 * may happen to have straight lines too, and then only its cells show that it is one. */
static void cut_upright_cells(BoardReading *board, const Picture *picture, Mesh *mesh) {
    Mesh straight = *mesh;
    board->straight = mesh_straighten(&straight, picture);
    if (board->straight) {
        cut_cells(board, picture, &straight);
    }
    if (board->straight && !board->photographed) {
        *mesh = straight;
    } else {
        mesh_follow_curls(mesh, picture);
        cut_cells(board, picture, mesh);
    }
    if (set_upright(board, mesh)) {
        cut_cells(board, picture, mesh);
    }
}

static PictureAnswer read_board(const Picture *picture, Mesh mesh) {
    BoardReading *board = allocate(1, sizeof *board);
    board->network = load_network();
    cut_upright_cells(board, picture, &mesh);
    read_digits(board);
    PictureAnswer answer = {.finding = FOUND_CAGES};
    if (!has_cages(board)) {
        read_notes(board);
        tell_givens_apart(board);
        for (CellSet cells = board_covered_cells(picture, &mesh); cells_any(cells);) {
            board->cells[cells_pop(&cells)].unclear = true;
        }
        answer = settle_reading(board);
    }
    free(board->network);
    free(board);
    return answer;
}

static PictureAnswer read_picture(const Buffer *file) {
    Picture picture;
    Mesh mesh;
    Finding finding = picture_decode(&picture, (const uint8_t *)file->bytes, file->size);
    if (finding == FOUND_BOARD) {
        finding = board_find(&picture, THRESHOLD_COUNT, &mesh);
    }
    /* The board may be a small window on a large screen. */
    if (finding == FOUND_NO_BOARD && picture_look_closer(&picture)) {
        finding = board_find(&picture, BASIC_THRESHOLD_COUNT, &mesh);
    }
    PictureAnswer answer =
        finding == FOUND_BOARD ? read_board(&picture, mesh) : (PictureAnswer){.finding = finding};
    picture_free(&picture);
    return answer;
}

int main(int argc, char **argv) {
    if (argc > 1 || isatty(STDIN_FILENO)) {
        fprintf(stderr, "%s is run by dfsudoku. Try: dfsudoku hint screenshot.png\n", argv[0]);
        return 2;
    }
    SCOPED Buffer file = {0};
    char bytes[1 << 16];
    size_t size = 0;
    while (file.size <= (size_t)PICTURE_MAX_MB << 20U &&
           (size = fread(bytes, 1, sizeof bytes, stdin)) > 0) {
        buffer_write(&file, bytes, size);
    }
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
    PictureAnswer answer = read_picture(&file);
    printf("%d %d", PROTOCOL_VERSION, (int)answer.finding);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        printf(" %d", cell_code(&answer, cell));
    }
    return puts("") == EOF;
}
