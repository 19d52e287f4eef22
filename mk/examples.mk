# `make examples` builds the solvers in examples/, which are for reading and no part of the program.
# `make measure-examples` prints the table in docs/performance.md.
EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard examples/*.c)))

.PHONY: examples measure-examples

examples: $(EXAMPLES)

measure-examples: $(EXAMPLES) $(PROGRAM)
	@examples/measure.sh $(PROGRAM) $(EXAMPLES)

$(EXAMPLES): $(BUILD)/%: %.c
	@mkdir -p $(@D)
	$(CC) $(CPPFLAGS) $(BASE_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $<

# The tests start it thousands of times, so it is built without the sanitizers in CFLAGS.
$(BUILD)/tests/grade/solvers/student: tests/grade/solvers/student.c
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) -O1 -o $@ $<

$(BUILD)/tests/grade/examples_test: | $(EXAMPLES)
$(addprefix $(BUILD)/tests/grade/,diagnosis_test prepare_test command_test chinese_test): | \
	$(BUILD)/tests/grade/solvers/student
