/* The parts of solver_prepare. Start with solver.c.
 *
 *     solver.c      builds, then discovers, and tells the user why if either fails
 *
 *     build.c       makes a command out of source files
 *     languages.c   the table of languages, with the mains for LeetCode's class
 *     source.c      reads a source file, and tells what its text shows
 *
 *     discover.c    finds out how that command reads one puzzle
 *     several.c     and whether it reads several in a run
 *     probe.c       makes the trial runs for those two */
#ifndef DFSUDOKU_GRADE_PREPARE_H
#define DFSUDOKU_GRADE_PREPARE_H

#include "grade/run/run.h"

/* languages.c */

enum { MOST_EXTENSIONS = 5, MOST_TOOLS = 3, MOST_BUILDS = 4 };

/* The code that turns LeetCode's class into a program. That program reads lines of 81 cells, and
 * calls a new instance of the class for each, as LeetCode does. */
typedef struct {
    const char *signature; /* a regular expression that finds a solveSudoku which can be called */
    const char *before;    /* goes before the source. PATH stands for the source's path, quoted */
    const char *after;     /* goes after the source. INSTANCE stands for an object of the class */
    const char *new_start, *new_end; /* these go around the class's name, to make that object */
    bool stands_alone;               /* `after` is a whole file, which loads the source itself */
} ClassMain;

/* In the commands `builds` and `run`, these words stand for something:
 *
 *     TOOL     the first of `tools` that is installed
 *     SOURCES  the source files, by their full paths
 *     ROOT     the folder that holds the source files, or their package
 *     BUILD    the scratch folder, in which the build runs
 *     PROGRAM  the compiled program, in that folder
 *     CLASS    Java's class to start
 */
typedef struct {
    const char *name;
    const char *extensions[MOST_EXTENSIONS + 1]; /* a NULL ends this list and the next two */
    const char *tools[MOST_TOOLS + 1];
    const char *builds[MOST_BUILDS + 1]; /* tried in turn, until one succeeds */
    int plainest_build;                  /* the build whose errors are shown if all fail */
    const char *run;
    const char *line_comment;
    const char *reading; /* a regular expression for code that reads input; may be NULL */
    bool is_java;        /* it has packages, and a file is named after its public class */
    ClassMain class_main;
} SourceLanguage;

/* By the file's extension; NULL if that is not known. */
const SourceLanguage *source_language(const char *path);

/* Writes stand-ins for the headers of Windows into the folder. Returns 0 or an errno. */
int write_stand_ins(const char *folder);

/* source.c */

typedef struct {
    const SourceLanguage *language;
    Buffer path; /* in full */
    Buffer text;
    Buffer code; /* the text, with spaces in place of comments, strings and all that is not ASCII */
    bool has_main, has_class;
    Buffer package, main_class, public_class; /* for Java; each is empty if the file has none */
} SourceFile;

/* Reads a file of a known language, and adds to the clues. Returns 0 or an errno. The caller frees
 * the source in either case. */
int source_file_read(SourceFile *source, const char *path, SourceClues *clues);
void source_file_free(SourceFile *source);

/* Adds the whole program that calls LeetCode's class in the source. */
void source_add_class_program(Buffer *out, const SourceFile *source);

/* Adds the text, with `meaning` in place of each `word`. An empty word is found nowhere. */
void add_replacing(Buffer *out, const char *text, const char *word, const char *meaning);

/* build.c */

/* Sets the solver's command, after compiling any source files that its words start with. On failure
 * it adds the reason to `why`, and what the compiler said to `compiler_errors`. */
bool solver_build(Solver *solver, Buffer *why, Buffer *compiler_errors);

/* probe.c */

/* The run that is shown to the user if the solver cannot be graded. It is usually the first. */
typedef struct {
    Convention convention;
    SolverRun run;
    RunRecord record;
} QuotedRun;

/* What the probes of one solver have shown so far. Set `solver`, and free `quoted.record`. */
typedef struct {
    Solver *solver;
    int count;
    int idle_count; /* of the probes that used up all their time without reading anything */
    int error;      /* an errno, if a probe could not be made; no more are then made */
    SolverRun latest;
    QuotedRun quoted;
    bool reads_standard_input;
    bool cannot_load; /* the solver fails before it reads, as for a missing module */

    /* The first board that the solver printed which belongs to another puzzle. */
    bool has_foreign;
    Grid foreign;
    Convention foreign_convention;
} Probes;

/* Each returns the result for the first puzzle, and leaves the whole run in `latest`. The last
 * gives the puzzle with one empty cell, and does not stop the solver early. */
CaseResult probe(Probes *probes, const Convention *convention, const char *case_name);
CaseResult probe_by_plan(Probes *probes, const Convention *convention, RunPlan plan);
CaseResult probe_with_full_time(Probes *probes, const Convention *convention);

/* Whether the solver complains that its input has ended. This probe becomes the quoted one. */
bool runs_out_of_input(Probes *probes, const Convention *convention);

/* Whether the latest probe printed the board `foreign`. */
bool printed_foreign_again(const Probes *probes);

/* Whether the solver works on a board of its own, whatever it is given. */
bool has_fixed_board(Probes *probes);

/* discover.c and several.c */

typedef enum {
    CONVENTION_FOUND,
    WANTS_MORE_INPUT, /* the solver reads the board, and then asks for something else */
    HAS_FIXED_BOARD,
    NEVER_ANSWERS,
} DiscoveryOutcome;

/* The outcome means nothing if the probes end with an `error`. */
DiscoveryOutcome discover_convention(Probes *probes, Convention *found);

/* Sets `reads_several` and the fields after it. It may also correct the form. */
void discover_several(Probes *probes, Convention *convention);

static inline bool has_form(const Convention *convention, const char *name) {
    return convention->form == input_form(name);
}

#endif
