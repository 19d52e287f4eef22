#include <stdio.h>

#include "cli/cli.h"

int main(int argc, char **argv) {
    Launch launch;
    int status = cli_run(argc, argv, &launch);
    if (status == STATUS_LAUNCH) {
        fputs("dfsudoku: this build has no full-screen program\n", stderr);
        status = STATUS_ERROR;
    }
    collection_free(&launch.puzzles);
    return status;
}
