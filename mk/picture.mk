# dfsudoku-picture, which reads screenshots and photos. It is built where Leptonica is found.
#
#   make measure-pictures                  renders screenshots in UNSEEN_FACES, and reads them
#   make measure-pictures PICTURES=FOLDER  reads those pictures; bench/picture/measure.c says what
#                                          must lie beside each
#   make example-picture                   draws docs/screenshot.png from docs/screenshot.txt
#   make picture-weights                   trains the network from a fixed seed, which takes several
#                                          minutes and the open fonts in training/fonts.txt
#
# These four need FreeType too.
PICTURE_PROGRAM := $(BUILD)/dfsudoku-picture
PICTURE_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/picture/program/*.c))

# `make LEPTONICA_LIBS=` leaves the program out, as when cross-compiling without Leptonica.
ifeq ($(origin LEPTONICA_LIBS),undefined)
LEPTONICA_LIBS := $(shell $(PKG_CONFIG) --libs lept 2>/dev/null)
endif
system-headers = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $1 2>/dev/null))
LEPTONICA_CFLAGS ?= $(call system-headers,lept)

ifeq ($(strip $(LEPTONICA_LIBS)),)
LEFT_OUT += 'Reading pictures, since Leptonica was not found. scripts/setup.sh installs it.'
else
all test: $(PICTURE_PROGRAM)
objects: $(PICTURE_OBJECTS)
install-program: install-picture-program
endif

$(PICTURE_PROGRAM): $(PICTURE_OBJECTS) $(LIBRARY)
	$(LINK) -o $@ $^ $(LEPTONICA_LIBS) $(BASE_LIBS) -lm $(LDLIBS)

.PHONY: install-picture-program uninstall-picture-program picture-weights measure-pictures \
	example-picture

# dfsudoku looks for it in its own folder.
install-picture-program: $(PICTURE_PROGRAM)
	$(call install-file,755,$<,$(BINDIR),$(<F))

uninstall: uninstall-picture-program
uninstall-picture-program:
	$(call remove-file,,,$(BINDIR),$(notdir $(PICTURE_PROGRAM)))

# The trainer, and the renderer of the tests' pictures, draw with FreeType.
FREETYPE_LIBS = $(shell $(PKG_CONFIG) --libs freetype2)
RENDER_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/picture/render/*.c))
RENDER_LIBS = $(RENDER_OBJECTS) $(LIBRARY) $(LEPTONICA_LIBS) $(FREETYPE_LIBS) -lm
PICTURE_FOLDERS := src/picture/program tests/picture/render bench/picture training

DRAWING_FLAGS = -Itests $(LEPTONICA_CFLAGS) $(call system-headers,freetype2)

$(foreach folder,$(PICTURE_FOLDERS), \
	$(eval $(BUILD)/$(folder)/%.o $(BUILD)/tidy/$(folder)/%.ok: BASE_CPPFLAGS += $$(DRAWING_FLAGS)))

font-file = $(shell fc-match --format '%{file}' '$1')
$(BUILD)/tests/picture/%.o $(BUILD)/tidy/tests/picture/%.ok: BASE_CPPFLAGS += \
	-DREGULAR_FONT_PATH='"$(call font-file,DejaVu Sans)"' \
	-DBOLD_FONT_PATH='"$(call font-file,DejaVu Sans:bold)"'

PICTURE_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/picture/*_test.c))
$(PICTURE_TESTS): | $(RENDER_OBJECTS)
$(PICTURE_TESTS): private TEST_LIBS += $(RENDER_LIBS)

FONTS ?= /usr/share/fonts
TRAINING_SEED ?= 1
TRAINING_SAMPLES ?= 1500000
TRAINER_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard training/*.c))

# This vectorises the trainer's loops, and changes no result.
$(TRAINER_OBJECTS): CFLAGS += -O3

picture-weights: $(BUILD)/training/trainer
	$< training/fonts.txt $(FONTS) $(TRAINING_SEED) $(TRAINING_SAMPLES) > $(BUILD)/weights.inc
	mv $(BUILD)/weights.inc src/picture/program/weights.inc

$(BUILD)/training/trainer: $(TRAINER_OBJECTS) $(filter %/network.o %/plane.o,$(PICTURE_OBJECTS)) \
		$(BUILD)/src/core/rng.o
	$(LINK) -o $@ $^ $(FREETYPE_LIBS) -lm $(LDLIBS)

MEASURE_PICTURES := $(BUILD)/bench/picture/measure
RENDERED := $(BUILD)/rendered-pictures
RENDER_COUNT ?= 300
RENDER_SEED ?= 7000
# The network has not learned from these. Debian has them in fonts-lato, fonts-manrope, fonts-karla,
# fonts-sora, fonts-cabin, fonts-clear-sans, fonts-crosextra-caladea, fonts-hack, fonts-b612 and
# fonts-sil-charis.
UNSEEN_FACES := truetype/lato/Lato-%.ttf truetype/manrope/Manrope-%.ttf truetype/karla/Karla-%.otf \
	opentype/sora/Sora-%.otf opentype/cabin/Cabin-%.otf truetype/clear-sans/ClearSans-%.ttf \
	truetype/crosextra/Caladea-%.ttf truetype/hack/Hack-%.ttf opentype/b612/B612-%.otf \
	truetype/charis/CharisSIL-%.ttf
UNSEEN_FONTS = $(foreach face,$(UNSEEN_FACES), \
	$(FONTS)/$(subst %,Regular,$(face)) $(FONTS)/$(subst %,Bold,$(face)))

measure-pictures: $(MEASURE_PICTURES) $(PICTURE_PROGRAM)
ifndef PICTURES
	rm -rf $(RENDERED)
	mkdir -p $(RENDERED)
	$< --render $(RENDER_COUNT) $(RENDER_SEED) $(RENDERED) $(UNSEEN_FONTS)
endif
	find '$(or $(PICTURES),$(RENDERED))/' \( -name '*.png' -o -name '*.jpg' -o -name '*.webp' \) \
		-exec env PATH='$(abspath $(BUILD))' $< {} +

example-picture: $(MEASURE_PICTURES)
	$< --draw docs/screenshot.png $(wordlist 1,2,$(UNSEEN_FONTS))

$(MEASURE_PICTURES): %: %.o $(RENDER_OBJECTS) $(LIBRARY)
	$(LINK) -o $@ $< $(RENDER_LIBS) $(BASE_LIBS) $(LDLIBS)

-include $(wildcard $(PICTURE_FOLDERS:%=$(BUILD)/%/*.d))
