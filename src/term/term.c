/* The main loop: paint, wait, and tell the app what happened. */
#include "term/term.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/language.h"
#include "display.h"
#include "signals.h"

enum { READ_SIZE = 1 << 16, EXIT_NO_SOLUTION = 1, EXIT_ERROR = 2, BACKGROUND_JOB_PAUSE_MS = 100 };

typedef struct {
    Display display;
    Decoder decoder;
    App *app;
    bool ascii_option; /* --ascii, which outranks the setting */
    CharsetFacts charset_facts;
    Charset charset; /* as the app was last told */
    bool glyph_width_asked;
    const char *program;
    LanguageChoice language; /* as last applied; LANGUAGE_AUTO before that */
    int64_t last_input;
    int ending; /* the signal that ends the program, or 0 */
} MainLoop;

static void refit(MainLoop *loop) {
    int width = 0;
    int height = 0;
    display_refit(&width, &height);
    app_resize(loop->app, width, height);
}

static Charset charset_for(const MainLoop *loop, const Settings *settings) {
    AsciiChoice setting = (AsciiChoice)settings->values[SETTING_ASCII];
    return loop->ascii_option ? CHARSET_ASCII : charset_choose(&loop->charset_facts, setting);
}

static void update_language(MainLoop *loop, const Settings *settings) {
    LanguageChoice language =
        charset_for(loop, settings) == CHARSET_ASCII ? LANGUAGE_ENGLISH : user_language(settings);
    if (language != loop->language) {
        loop->language = language;
        user_language_apply(language, loop->program);
    }
}

/* The setting can change at any key, and the terminal's answer can come at any time. */
static void update_charset(MainLoop *loop) {
    AsciiChoice setting = (AsciiChoice)app_settings(loop->app)->values[SETTING_ASCII];
    Charset charset = charset_for(loop, app_settings(loop->app));
    if (charset == CHARSET_UNICODE && setting == ASCII_AUTO && !loop->glyph_width_asked) {
        loop->glyph_width_asked = true;
        loop->decoder.answers_due += display_ask_glyph_width(&loop->display);
    }
    if (charset != loop->charset) {
        loop->charset = charset;
        app_set_charset(loop->app, charset);
        /* If glyphs were wide, the screen is not what ncurses believes it to be. */
        refit(loop);
    }
}

static void deliver(MainLoop *loop, const Input *input) {
    if (input->kind == INPUT_KEY && input->key == CONTROL_KEY('L')) {
        refit(loop);
    } else if (input->kind == INPUT_KEY) {
        app_key(loop->app, input->key);
    } else if (input->kind == INPUT_MOUSE) {
        app_mouse(loop->app, input->mouse, input->x, input->y);
    } else if (input->kind == INPUT_FOCUS) {
        app_focus(loop->app, input->focused);
    } else if (input->kind == INPUT_PASTE) {
        app_paste(loop->app, input->text, input->size);
    } else if (input->kind == INPUT_BACKGROUND) {
        display_take_background(&loop->display, input->brightness);
    } else if (input->kind == INPUT_CURSOR_POSITION) {
        loop->charset_facts.wide_glyphs |= display_answer_is_wide(input);
    }
}

static void decode(MainLoop *loop, bool timed_out) {
    Input input;
    while (!app_has_quit(loop->app) && decoder_next(&loop->decoder, timed_out, &input)) {
        deliver(loop, &input);
    }
}

/* Some terminals put no marks around a paste. Returns whether the app took the bytes for one. */
static bool deliver_unmarked_paste(MainLoop *loop, const char *bytes, size_t size) {
    SCOPED Buffer text = {0};
    locale_to_utf8(&text, bytes, size);
    bool is_paste = app_takes_as_paste(loop->app, buffer_text(&text), text.size);
    if (is_paste) {
        app_paste(loop->app, buffer_text(&text), text.size);
    }
    return is_paste;
}

static void read_keyboard(MainLoop *loop) {
    char bytes[READ_SIZE + 1];
    ssize_t size = read(fileno(loop->display.keyboard), bytes, READ_SIZE);
    if (size <= 0) {
        /* After a hang-up the terminal is always readable, and no SIGHUP need come. */
        loop->ending = size < 0 && (errno == EINTR || errno == EAGAIN) ? 0 : SIGHUP;
        return;
    }
    bytes[size] = '\0';
    loop->last_input = monotonic_ms();
    if (!decoder_is_idle(&loop->decoder) || !deliver_unmarked_paste(loop, bytes, (size_t)size)) {
        decoder_feed(&loop->decoder, bytes, (size_t)size);
        decode(loop, false);
    }
}

/* Milliseconds until the decoder times out, or WAIT_FOREVER. */
static int decoder_wait(const MainLoop *loop) {
    int time_out = decoder_time_out_ms(&loop->decoder);
    if (time_out == WAIT_FOREVER) {
        return WAIT_FOREVER;
    }
    int64_t waited = monotonic_ms() - loop->last_input;
    return waited < time_out ? time_out - (int)waited : 0;
}

static void resume(MainLoop *loop) {
    display_enter(&loop->display);
    app_resume(loop->app, monotonic_ms());
    refit(loop);
}

/* For Ctrl-Z. The program stays stopped until it has the terminal again, or is told to end. */
static void suspend(MainLoop *loop) {
    display_leave(&loop->display);
    app_suspend(loop->app);
    loop->ending = signals_take().ending;
    for (bool stop = true; stop && loop->ending == 0; stop = display_is_background_job()) {
        signals_raise(SIGTSTP);
        /* A shell continues a stopped job in order to kill it. So if the program is still in the
         * background, it waits a moment for that signal before it stops again. */
        signals_wait(NO_INPUT, display_is_background_job() ? BACKGROUND_JOB_PAUSE_MS : 0);
        loop->ending = signals_take().ending;
    }
    if (loop->ending == 0) {
        resume(loop);
    }
}

static void run_once(MainLoop *loop) {
    update_language(loop, app_settings(loop->app));
    update_charset(loop);
    app_set_colours(loop->app,
                    theme_colours(display_theme(&loop->display, app_settings(loop->app))));
    display_paint(&loop->display, app_draw(loop->app), app_settings(loop->app));
    int wait = sooner_wait(app_wait(loop->app), decoder_wait(loop));
    bool readable = signals_wait(fileno(loop->display.keyboard), wait);
    Signals signals = signals_take();
    if (signals.continued && signals.ending == 0) {
        resume(loop);
    }
    app_tick(loop->app, monotonic_ms());
    if (signals.resized) {
        refit(loop);
    }
    if (readable) {
        read_keyboard(loop);
    } else if (decoder_wait(loop) == 0) {
        decode(loop, true);
    }
    const char *copied = app_take_copied(loop->app);
    if (copied != NULL) {
        display_copy(&loop->display, copied);
    }
    if (signals.ending != 0) {
        loop->ending = signals.ending;
    } else if (signals.stopped) {
        suspend(loop);
    }
}

int term_run(const Launch *launch, const char *program) {
    MainLoop loop = {.program = program,
                     .ascii_option = launch->ascii,
                     .charset_facts = charset_facts_from_environment()};
    /* The app's first messages are worded as it is created, so the language must be settled. */
    Settings settings = user_settings();
    update_language(&loop, &settings);
    signals_install();
    if (!display_open(&loop.display)) {
        return EXIT_ERROR;
    }
    loop.decoder.terminfo = terminfo_keys_read();
    loop.decoder.answers_due += display_ask_background(&loop.display);
    loop.app = app_create(launch, monotonic_ms());
    if (loop.app == NULL) {
        display_close(&loop.display);
        display_say(_("dfsudoku: there is not enough memory to start the game\n"));
        return EXIT_ERROR;
    }
    app_set_charset(loop.app, loop.charset);
    refit(&loop);
    while (loop.ending == 0 && !app_has_quit(loop.app)) {
        run_once(&loop);
    }
    display_close(&loop.display);
    decoder_free(&loop.decoder);
    SCOPED Buffer farewell = {0};
    Ending ending = app_destroy(loop.app, &farewell);
    display_say(buffer_text(&farewell));
    if (loop.ending != 0) {
        /* Ctrl-\ has been dealt with as cleanly as Ctrl-C, so it needs no core dump. */
        signals_raise(loop.ending == SIGQUIT ? SIGTERM : loop.ending);
    }
    return ending.failed ? EXIT_ERROR : ending.unsolvable ? EXIT_NO_SOLUTION : 0;
}
