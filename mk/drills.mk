# `make stock` writes the puzzles that drills and `generate --technique` fall back on: six for a
# technique, and up to fifteen for a rare one. Run it after a change to the techniques or their
# order. It takes about twenty minutes, and names the few puzzles that it does not find.
.PHONY: stock

stock: $(BUILD)/bench/puzzle_stock
	$< $(SEED) > $(BUILD)/stock.c
	mv $(BUILD)/stock.c src/generate/stock.c

$(BUILD)/bench/puzzle_stock: %: %.o $(LIBRARY)
	$(LINK) -o $@ $^ $(BASE_LIBS) $(LDLIBS)
