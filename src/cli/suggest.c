/* Finds the name that a mistyped word was meant to be. */
#include "command.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 32, SHORTEST_PREFIX = 3 };

static bool same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many slips turn one word into the other. A slip is a letter that is added, dropped, changed
 * or swapped with its neighbour. cost[i][j] is the distance between the first i and j letters. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = smaller(cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]),
                                 smaller(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

/* A name must be nearer than `distance`: a short word may have one slip, and a longer one two. */
Suggestion suggestion_for(const char *typed) {
    return (Suggestion){.typed = typed, .distance = strlen(typed) <= 3 ? 2 : 3};
}

void suggestion_consider(Suggestion *suggestion, const char *name) {
    size_t typed_length = strlen(suggestion->typed);
    size_t name_length = strlen(name);
    if (typed_length > LONGEST_WORD || name_length > LONGEST_WORD) {
        return;
    }
    int distance = edit_distance(suggestion->typed, (int)typed_length, name, (int)name_length);
    /* An abbreviation, such as "gen", counts as one slip. */
    if (typed_length >= SHORTEST_PREFIX &&
        strncasecmp(suggestion->typed, name, typed_length) == 0) {
        distance = smaller(distance, 1);
    }
    if (distance < suggestion->distance) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}
