# Installing, and the release tarball.
PREFIX ?= /usr/local
# In `make install PREFIX=~/.local`, zsh and dash pass the ~ on as it is.
ifneq ($(filter ~ ~/%,$(firstword $(PREFIX))),)
override PREFIX := $(subst ^~,$(HOME),^$(PREFIX))
endif
BINDIR ?= $(PREFIX)/bin
INCLUDEDIR ?= $(PREFIX)/include
LIBDIR ?= $(PREFIX)/lib
PKG_CONFIG_DIR ?= $(LIBDIR)/pkgconfig
DATADIR ?= $(PREFIX)/share
LOCALEDIR ?= $(DATADIR)/locale
MANDIR ?= $(DATADIR)/man
BASH_COMPLETION_DIR ?= $(DATADIR)/bash-completion/completions
ZSH_COMPLETION_DIR ?= $(DATADIR)/zsh/site-functions
FISH_COMPLETION_DIR ?= $(DATADIR)/fish/vendor_completions.d
INSTALL ?= install

DIST_NAME := dfsudoku-$(VERSION)
DIST_FILES := $(wildcard Makefile *.md LICENSE* .ci .clang-format .clang-tidy .gitattributes \
	.gitignore bench completions docs examples include man mk packaging po puzzles scripts src tests \
	training)
# Without the tools that npm installs there.
DIST_WEB_FILES := $(filter-out web/node_modules,$(wildcard web/* web/.npmrc web/.gitignore))

# $(call each-file,ACTION) calls ACTION with the mode, source, folder and name of each file.
define each-file
$(call $1,755,$(PROGRAM),$(BINDIR),dfsudoku)
$(call $1,644,man/dfsudoku.6,$(MANDIR)/man6,dfsudoku.6)
$(call $1,644,completions/dfsudoku.bash,$(BASH_COMPLETION_DIR),dfsudoku)
$(call $1,644,completions/dfsudoku.zsh,$(ZSH_COMPLETION_DIR),_dfsudoku)
$(call $1,644,completions/dfsudoku.fish,$(FISH_COMPLETION_DIR),dfsudoku.fish)
endef
define each-library-file
$(call $1,644,$(LIBRARY_HEADER),$(INCLUDEDIR),dfsudoku.h)
$(call $1,644,$(STATIC_LIBRARY),$(LIBDIR),libdfsudoku.a)
$(call $1,755,$(SHARED_LIBRARY),$(LIBDIR),$(SHARED_NAME))
$(call $1,644,$(PKG_CONFIG_FILE),$(PKG_CONFIG_DIR),dfsudoku.pc)
endef
install-file = umask 022 && mkdir -p '$(DESTDIR)$3' && $(INSTALL) -m $1 $2 '$(DESTDIR)$3/$4'
remove-file = rm -f '$(DESTDIR)$3/$4'

.PHONY: install install-program install-library uninstall dist manuals

install: install-program install-library

install-program: $(PROGRAM)
	$(call each-file,install-file)

install-library: library
	$(call each-library-file,install-file)
	ln -sf $(SHARED_NAME) '$(DESTDIR)$(LIBDIR)/$(SHARED_LINK_NAME)'

uninstall:
	$(call each-file,remove-file)
	$(call each-library-file,remove-file)
	rm -f '$(DESTDIR)$(LIBDIR)/$(SHARED_LINK_NAME)'

dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(DIST_NAME)/web
	cp -R $(DIST_FILES) $(BUILD)/dist/$(DIST_NAME)
	cp $(DIST_WEB_FILES) $(BUILD)/dist/$(DIST_NAME)/web
	tar -C $(BUILD)/dist -czf $(DIST_NAME).tar.gz $(DIST_NAME)
	rm -rf $(BUILD)/dist

# Writes the completions, the lists in the man page and docs/techniques.md from the program's tables.
manuals:
	WRITE_MANUALS=1 $(MAKE) test ONLY='manuals/ hint/catalogue'
