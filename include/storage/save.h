/* The save format: a game to text and back. It touches no file. docs/saves.md describes it. */
#ifndef DFSUDOKU_STORAGE_SAVE_H
#define DFSUDOKU_STORAGE_SAVE_H

#include "core/buffer.h"
#include "game/game.h"

enum {
    SAVE_VERSION = 3,
    SAVE_HEADER_SIZE = 2048, /* the header ends within this many bytes */
    SAVE_CAUSE_SIZE = 160
};

typedef enum {
    SAVE_OK,
    SAVE_DAMAGED,
    SAVE_NEWER, /* it is in a format that a later version wrote */
    /* The rest are about the file, and come only from store.h. */
    SAVE_MISSING,
    SAVE_INCOMPLETE, /* the game's first save is still being written, or was cut short */
    SAVE_UNREADABLE, /* the system refuses to read it, though the file may be fine */
} SaveStatus;

/* The first lines of a save: all that a list of games or the statistics need. */
typedef struct {
    Grid givens;
    Grid board;
    GameFacts facts;
    bool untouched; /* no move has been made in it */
} SaveHeader;

static inline SaveHeader save_header_of(const Game *game) {
    return (SaveHeader){game->position.givens, game->position.board, game->facts,
                        game->history.count == 0};
}

/* `out` must be empty. */
void save_write(Buffer *out, const Game *game);

/* Fills `game` on SAVE_OK, and otherwise puts a sentence for the user in `cause`. */
SaveStatus save_parse(Game *game, const char *text, size_t size, char cause[SAVE_CAUSE_SIZE]);

/* Needs only the start of the text, and so cannot see damage further on. */
SaveStatus save_parse_header(SaveHeader *header, const char *text, size_t size,
                             char cause[SAVE_CAUSE_SIZE]);

/* The value on a save's last line, for all the text before that line. */
uint32_t save_checksum(const char *text, size_t size);

#endif
