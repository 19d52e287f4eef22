#include "game/history.h"

#include <stdlib.h>
#include <string.h>

bool history_record(History *history, MoveKind kind, const Change *changes, int count) {
    int needed = history->applied + count;
    if (needed > history->capacity) {
        Change *grown = realloc(history->changes, 2 * (size_t)needed * sizeof *grown);
        if (grown == NULL) {
            return false;
        }
        history->changes = grown;
        history->capacity = 2 * needed;
    }
    for (int i = 0; i < count; i++) {
        Change *change = &history->changes[history->applied++];
        *change = changes[i];
        change->kind = (uint8_t)kind;
        change->starts_move = i == 0;
    }
    history->count = history->applied;
    return true;
}

bool history_copy(History *copy, const History *history) {
    *copy = (History){0};
    if (history->count == 0) {
        return true;
    }
    size_t size = (size_t)history->count * sizeof *history->changes;
    Change *changes = malloc(size);
    if (changes == NULL) {
        return false;
    }
    memcpy(changes, history->changes, size);
    *copy = (History){changes, history->count, history->applied, history->count};
    return true;
}

void history_free(History *history) {
    free(history->changes);
    *history = (History){0};
}
