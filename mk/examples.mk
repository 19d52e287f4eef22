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

# The tests of `grade` have a student's solver, as a program and as a function. It runs thousands
# of times and is not what they test, so it is built without the sanitizers in CFLAGS.
STUDENT := $(BUILD)/tests/grade/solvers/student

$(STUDENT): tests/grade/solvers/student.c tests/grade/solvers/student.h
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) -O1 -o $@ $<

$(STUDENT)_function.o: tests/grade/solvers/student.c tests/grade/solvers/student.h
	@mkdir -p $(@D)
	$(CC) $(BASE_CFLAGS) -O1 -DSTUDENT_WITHOUT_MAIN -c -o $@ $<

$(BUILD)/tests/grade/examples_test: | $(EXAMPLES)
$(BUILD)/tests/grade/diagnosis_test: $(STUDENT)_function.o
$(addprefix $(BUILD)/tests/grade/,prepare_test command_test chinese_test): | $(STUDENT)
