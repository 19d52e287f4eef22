/* From source files to a command. All that is made goes into the scratch folder. */
#include "prepare.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/language.h"

enum { BUILD_LIMIT_MS = 120000, BUILD_OUTPUT_LIMIT = 4 << 20 };

typedef struct {
    Solver *solver;
    const SourceLanguage *language;
    int file_count;  /* how many of the solver's first words are source files */
    SourceFile lead; /* the first of those files that has a main, or else the first of all */
    int lead_index;
    Buffer sources; /* the list of words that SOURCES stands for */
} SourceBuild;

/* Choosing the files and the tool. */

static bool is_installed(const char *program) {
    const char *folders = getenv("PATH");
    while (folders != NULL && *folders != '\0') {
        SCOPED Buffer path = {0};
        size_t length = strcspn(folders, ":");
        buffer_print(&path, "%.*s/%s", (int)length, folders, program);
        if (folders[0] == '/' && access(buffer_text(&path), X_OK) == 0) {
            return true;
        }
        folders += length + (folders[length] == ':');
    }
    return false;
}

/* A script such as ./mine.py names its own interpreter after #!, and is run as it is. The exception
 * is LeetCode's class, which needs a main. */
static bool is_a_program_already(const char *word) {
    SCOPED Buffer text = {0};
    if (read_whole_file(word, &text) == ENOENT) {
        return is_installed(word);
    }
    return strchr(word, '/') != NULL && access(word, X_OK) == 0 &&
           text_starts_with(buffer_text(&text), "#!") &&
           strstr(text.bytes, "solveSudoku(self") == NULL;
}

/* A compiler takes all the files that are named. After a script, any word is an argument. */
static int count_source_files(const Solver *solver, const SourceLanguage *language) {
    if (language == NULL || is_a_program_already(solver->words[0])) {
        return 0;
    }
    int count = 1;
    while (language->builds[0] != NULL && count < solver->word_count &&
           source_language(solver->words[count]) == language) {
        count++;
    }
    return count;
}

static bool read_sources(SourceBuild *build, Buffer *why) {
    Solver *solver = build->solver;
    buffer_clear(&solver->clues.data_files);
    for (int i = 0; i < build->file_count; i++) {
        SourceFile source;
        int error = source_file_read(&source, solver->words[i], &solver->clues);
        if (i == 0 || (source.has_main && !build->lead.has_main)) {
            source_file_free(&build->lead);
            build->lead = source;
            build->lead_index = i;
        } else {
            source_file_free(&source);
        }
        if (error != 0) {
            buffer_print(why, _("The file cannot be read: %s"), strerror(error));
            return false;
        }
    }
    solver->clues.has_class = build->lead.has_class;
    solver->is_class |= build->lead.has_class && !solver->clues.may_read;
    return true;
}

static bool choose_tool(const SourceBuild *build, Buffer *why) {
    const SourceLanguage *language = build->language;
    for (const char *const *tool = language->tools; *tool != NULL; tool++) {
        if (is_installed(*tool)) {
            build->solver->tool = *tool;
            return true;
        }
    }
    /* The message takes the name's greatest length first, and INT_MAX shows all of it. */
    buffer_print(why, _("%s needs %.*s, which is not installed."), language->name, INT_MAX,
                 language->tools[0]);
    return false;
}

/* Writes a copy of the lead file, with the main that a class lacks. The copy keeps the file's name
 * for the compiler's messages, unless Java insists on another. Returns 0 or an errno. */
static int write_copy(SourceBuild *build) {
    const SourceFile *lead = &build->lead;
    SCOPED Buffer program = {0};
    if (build->solver->is_class) {
        source_add_class_program(&program, lead);
    }
    SCOPED Buffer name = {0};
    const char *slash = strrchr(buffer_text(&lead->path), '/');
    if (lead->public_class.size > 0) {
        buffer_print(&name, "%s.java", lead->public_class.bytes);
    } else {
        buffer_add(&name, slash != NULL ? slash + 1 : buffer_text(&lead->path));
    }
    const char *folder = build->solver->scratch.path.bytes;
    buffer_print(&build->sources, "%s/", folder);
    words_add(&build->sources, buffer_text(&name));
    return write_whole_file(folder, buffer_text(&name),
                            build->solver->is_class ? &program : &lead->text);
}

/* Fills the scratch folder, and lists the sources. Returns 0 or an errno. */
static int lay_out_files(SourceBuild *build) {
    Solver *solver = build->solver;
    buffer_clear(&build->sources);
    bool has_copy = solver->is_class || build->language->is_java;
    int error = scratch_open(&solver->scratch);
    if (error == 0 && has_copy) {
        error = write_copy(build);
    }
    bool lead_is_replaced = has_copy && !build->language->class_main.stands_alone;
    for (int i = 0; i < build->file_count; i++) {
        if (i != build->lead_index || !lead_is_replaced) {
            add_full_path(&build->sources, solver->words[i]);
            words_end(&build->sources);
        }
    }
    return error != 0 ? error : write_stand_ins(solver->scratch.path.bytes);
}

/* The commands of the table of languages. */

/* A file in the package a.b lies two folders below the root. */
static void add_root(Buffer *out, const SourceFile *lead) {
    const char *path = buffer_text(&lead->path);
    const char *slash = strrchr(path, '/');
    buffer_print(out, "%.*s/.", slash != NULL ? (int)(slash - path) : 0, path);
    for (size_t i = 0; i < lead->package.size; i++) {
        buffer_add(out, i == 0 || lead->package.bytes[i] == '.' ? "/.." : "");
    }
}

/* Adds what a word other than SOURCES stands for. Most words stand for themselves. */
static void add_meaning(Buffer *out, const SourceBuild *build, const char *word) {
    const Solver *solver = build->solver;
    const SourceFile *lead = &build->lead;
    if (strcmp(word, "TOOL") == 0) {
        buffer_add(out, solver->tool);
    } else if (strcmp(word, "ROOT") == 0) {
        add_root(out, lead);
    } else if (strcmp(word, "BUILD") == 0) {
        buffer_add(out, solver->scratch.path.bytes);
    } else if (strcmp(word, "PROGRAM") == 0) {
        buffer_print(out, "%s/solver", solver->scratch.path.bytes);
    } else if (strcmp(word, "CLASS") == 0) {
        buffer_print(out, "%s%s%s", buffer_text(&lead->package), lead->package.size > 0 ? "." : "",
                     solver->is_class ? "GradeMain" : buffer_text(&lead->main_class));
    } else {
        buffer_add(out, word);
    }
}

static void expand_command(Buffer *command, const SourceBuild *build, const char *pattern) {
    for (; *pattern != '\0'; pattern += strspn(pattern, " ")) {
        SCOPED Buffer word = {0};
        size_t length = strcspn(pattern, " ");
        buffer_write(&word, pattern, length);
        pattern += length;
        if (strcmp(buffer_text(&word), "SOURCES") == 0) {
            buffer_write(command, buffer_text(&build->sources), build->sources.size);
        } else {
            add_meaning(command, build, buffer_text(&word));
            words_end(command);
        }
    }
}

/* Compiling. */

static void keep_output(void *context, ProcessStream stream, const char *bytes, size_t size) {
    (void)stream;
    buffer_write(context, bytes, size);
}

static bool run_compiler(const SourceBuild *build, const char *pattern, Buffer *messages) {
    SCOPED Buffer command = {0};
    expand_command(&command, build, pattern);
    ProcessEnd ending = process_run(&(ProcessPlan){.command = &command,
                                                   .folder = build->solver->scratch.path.bytes,
                                                   .input = "",
                                                   .time_limit_ms = BUILD_LIMIT_MS,
                                                   .output_limit = BUILD_OUTPUT_LIMIT,
                                                   .take = keep_output,
                                                   .context = messages});
    if (ending.kind == END_NOT_STARTED) {
        buffer_add(messages, strerror(ending.code));
    } else if (ending.kind == END_TIMED_OUT) {
        buffer_print(messages, _("did not end within %g s"), (double)BUILD_LIMIT_MS / 1000);
    }
    return ended_well(&ending);
}

static bool compile(SourceBuild *build, Buffer *why, Buffer *errors) {
    const SourceLanguage *language = build->language;
    int error = lay_out_files(build);
    if (error != 0) {
        buffer_print(why, _("Cannot use a temporary folder: %s"), strerror(error));
        return false;
    }
    if (language->builds[0] == NULL) {
        return true;
    }
    for (int i = 0; language->builds[i] != NULL; i++) {
        SCOPED Buffer ignored = {0};
        if (run_compiler(build, language->builds[i],
                         i == language->plainest_build ? errors : &ignored)) {
            buffer_clear(errors);
            build->solver->is_compiled = true;
            return true;
        }
    }
    buffer_print(why, _("It does not compile. %s says:"), build->solver->tool);
    return false;
}

/* A source with a main of its own may only look like LeetCode's class. So if it does not compile as
 * that class, it is compiled as a program. */
static bool compile_as_class_or_program(SourceBuild *build, Buffer *why, Buffer *errors) {
    Solver *solver = build->solver;
    if (solver->is_class && build->lead.has_main) {
        SCOPED Buffer ignored = {0};
        if (compile(build, &ignored, &ignored)) {
            return true;
        }
        solver->is_class = false;
    }
    if (!compile(build, why, errors)) {
        return false;
    }
    if (build->language->is_java && !solver->is_class && build->lead.main_class.size == 0) {
        buffer_add(why, _("It has neither a main method nor LeetCode's solveSudoku."));
        return false;
    }
    return true;
}

bool solver_build(Solver *solver, Buffer *why, Buffer *compiler_errors) {
    SourceBuild build = {.solver = solver, .language = source_language(solver->words[0])};
    build.file_count = count_source_files(solver, build.language);
    buffer_clear(&solver->command);
    bool built = true;
    if (build.file_count > 0) {
        built = read_sources(&build, why) && choose_tool(&build, why) &&
                compile_as_class_or_program(&build, why, compiler_errors);
        expand_command(&solver->command, &build, built ? build.language->run : "");
    }
    for (int i = build.file_count; i < solver->word_count; i++) {
        words_add(&solver->command, solver->words[i]);
    }
    source_file_free(&build.lead);
    buffer_free(&build.sources);
    return built;
}
