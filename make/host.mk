# The host's BASIC, as the Python tests and its benchmark drive it: see docs/host-basic.md.

HOST_DRIVER := $(BUILD)/drivers/host

.PHONY: bench-host
unit-tests: $(HOST_DRIVER)

$(HOST_DRIVER): $(BUILD)/obj/tests/drivers/host.o $(LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

bench-host: $(BUILD)/damier $(HOST_DRIVER)
	@$(BENCH).host $(OPTIONS)
