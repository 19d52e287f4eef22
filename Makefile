# `make` builds build/dfsudoku. The other targets are in mk/, one file a job.
# `make V=1` shows the commands in place of the short lines.
VERSION := 0.2.0
BUILD ?= build
CFLAGS ?= -O2
PKG_CONFIG ?= pkg-config

# $(call announce,WHAT) in a recipe prints a short line for the target, except under `make -s`.
ifneq ($(V),1)
SILENT := $(findstring s,$(filter-out --%,$(firstword -$(MAKEFLAGS))))
announce = $(if $(SILENT),,$(info $1 $@))
.SILENT:
endif

# Every rule is our own, and trying the built-in ones on each header takes time.
MAKEFLAGS += --no-builtin-rules

# $(call find-program,NAME) gives its path, or nothing. Without the redirection, GNU make before 4.3
# would look for a program named "command" and never start a shell.
find-program = $(shell command -v $1 2>/dev/null)

# The libraries. Each of these variables may be set on the command line.
# Some ncurses packages define feature macros, which would hide functions that we call.
ifeq ($(origin CURSES_CFLAGS),undefined)
CURSES_CFLAGS := $(filter-out -D_XOPEN_SOURCE% -D_POSIX_C_SOURCE% -D_DEFAULT_SOURCE, \
	$(shell $(PKG_CONFIG) --cflags ncursesw))
endif
CURSES_LIBS ?= $(shell $(PKG_CONFIG) --libs ncursesw)
ifeq ($(origin PARSER_CFLAGS),undefined)
PARSER_CFLAGS := $(shell $(PKG_CONFIG) --cflags jansson expat zlib)
endif
PARSER_LIBS ?= $(shell $(PKG_CONFIG) --libs jansson expat zlib)

# $(call links,HEADER,CALL,FLAGS) is "yes" if a program that makes the call can be built.
links = $(shell mkdir -p $(BUILD); echo 'int main(void) { return !$2; }' | \
	$(CC) $(CPPFLAGS) $(LDFLAGS) -include $1 -x c -o $(BUILD)/probe-$$$$ - $3 2>/dev/null && \
	echo yes; rm -f $(BUILD)/probe-$$$$)
# iconv is part of some C libraries and apart from others.
ifeq ($(origin ICONV_LIBS),undefined)
ICONV_LIBS := $(if $(call links,iconv.h,iconv_open("", "")),,-liconv)
endif
# So is gettext, which Homebrew and FreeBSD put where the compiler does not look. Without it,
# INTL_LIBS is "none" and the program is built in English only.
GETTEXT_PREFIXES ?= /opt/homebrew /usr/local /opt/homebrew/opt/gettext /usr/local/opt/gettext
links-gettext = $(call links,libintl.h,textdomain(""),$1)
ifeq ($(origin INTL_LIBS),undefined)
INTL_LIBS := $(if $(call links-gettext),,$(if $(call links-gettext,-lintl),-lintl,none))
ifeq ($(INTL_LIBS),none)
GETTEXT_PREFIX := $(firstword $(foreach prefix,$(wildcard $(GETTEXT_PREFIXES)), \
	$(if $(call links-gettext,-isystem $(prefix)/include -L$(prefix)/lib -lintl),$(prefix))))
INTL_CFLAGS := $(GETTEXT_PREFIX:%=-isystem %/include)
INTL_LIBS := $(or $(GETTEXT_PREFIX:%=-L%/lib -lintl),none)
endif
endif

# What the code needs is kept apart from CFLAGS and its kin, which belong to the user.
# glibc and musl declare POSIX and its common extensions under _GNU_SOURCE. macOS and the BSDs
# ignore that macro and declare everything, unless a macro such as _XOPEN_SOURCE narrows them.
BASE_CPPFLAGS := -Iinclude -Isrc $(PARSER_CFLAGS) -D_GNU_SOURCE -DDFSUDOKU_VERSION='"$(VERSION)"'
BASE_CPPFLAGS += $(if $(filter none,$(INTL_LIBS)),-DDFSUDOKU_NO_TRANSLATION,$(INTL_CFLAGS))
BASE_CFLAGS := -std=c11 -pthread -Wall -Wextra -Wconversion
# What libinternal.a needs. A program that uses src/term needs CURSES_LIBS too.
BASE_LIBS = $(PARSER_LIBS) $(filter-out none,$(INTL_LIBS)) $(ICONV_LIBS)

COMPILE = $(call announce,CC  )$(CC) $(BASE_CPPFLAGS) $(CPPFLAGS) $(BASE_CFLAGS) $(CFLAGS) -MMD -MP
LINK = $(call announce,LINK)$(CC) -pthread $(CFLAGS) $(LDFLAGS)

PROGRAM := $(BUILD)/dfsudoku
# Every part, for the program, the tests and the benchmarks. mk/library.mk has the installed library.
LIBRARY := $(BUILD)/libinternal.a
SOURCES := $(filter-out src/picture/program/%, \
	$(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/catalog_table.o
PUZZLES := $(wildcard $(patsubst %,puzzles/%.txt,easy medium hard expert extreme famous)) \
	$(sort $(wildcard puzzles/lesson-?.txt)) $(sort $(wildcard puzzles/lesson-??.txt))

.PHONY: all clean
.DELETE_ON_ERROR:

# A file in mk/ that cannot build its part adds a sentence to LEFT_OUT, in single quotes.
all: $(PROGRAM)
	@$(if $(SILENT),,echo 'To play, run: $(PROGRAM)')
	@$(if $(LEFT_OUT),printf 'Left out: %s\n' $(LEFT_OUT))

$(PROGRAM): $(BUILD)/src/main.o $(LIBRARY)
	$(LINK) -o $@ $(filter %.o,$^) $(LIBRARY) $(CURSES_LIBS) $(BASE_LIBS) $(LDLIBS)

$(LIBRARY): $(OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/src/term/%.o: BASE_CPPFLAGS += $(CURSES_CFLAGS)

# The search loop must inline calls that it makes through pointers. gcc refuses that at -Og alone.
$(BUILD)/src/search/%.o $(BUILD)/library/src/search/%.o: override CFLAGS := $(CFLAGS:-Og=-O0)

$(BUILD)/catalog_table.c: scripts/embed-puzzles.awk $(PUZZLES)
	@mkdir -p $(@D)
	awk -f $^ > $@

$(BUILD)/catalog_table.o: $(BUILD)/catalog_table.c
	$(COMPILE) -c -o $@ $<

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(OBJECTS:.o=.d) $(BUILD)/src/main.d
