# The programs of tests/drivers, through which the Python tests and benchmarks reach the library, and
# the benchmark of the host's BASIC: see docs/host-basic.md.

DRIVERS := $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/drivers/*.c))

.PHONY: drivers bench-host
drivers: $(DRIVERS)
unit-tests: drivers

$(DRIVERS): $(BUILD)/drivers/%: $(BUILD)/obj/tests/drivers/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

bench-host: $(BUILD)/damier drivers
	@$(BENCH).host $(OPTIONS)
