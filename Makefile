# A front for CMake. CONTRIBUTING.md lists the targets.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

.PHONY: all run test bench lint format clean

all:
	@scripts/need build
	@cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD) --parallel $(JOBS)

run: all
	$(BUILD)/wallbreak examples/detour.txt

test:
	@scripts/need build test
	@$(MAKE) all CMAKE_FLAGS="-DWALLBREAK_TESTS=ON $(CMAKE_FLAGS)"
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)

bench:
	@scripts/need build bench
	@$(MAKE) all CMAKE_FLAGS="-DWALLBREAK_BENCH=ON $(CMAKE_FLAGS)"
	@scripts/python -B bench/run.py --build $(BUILD) $(BENCH)

lint format:
	@scripts/need build test lint
	@scripts/$@

clean:
	rm -rf $(BUILD)
