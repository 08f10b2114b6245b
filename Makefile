PYTHON ?= python3
BIN := .venv/bin
TEST_PROGRAMS := poppler-utils sgt-puzzles chromium procps
SPEC ?= books/sampler.yaml
PYTHONS ?= python3.11 python3.12 python3.13 python3.14
WINDOWS_PYTHON ?= build/windows-python/python.exe

.PHONY: book site test test-long test-versions test-windows lint pages bench docs clean test-programs bytecode

book: .venv/.installed
	$(BIN)/penpaper build $(SPEC) -o output

site: .venv/.installed-site
	$(BIN)/python -m tools.site output/site

test: bytecode test-programs
	$(BIN)/pytest -n auto --dist worksteal

test-long:
	PENPAPER_SWEEP=1 PENPAPER_LAYOUT_ROUNDS=12 PENPAPER_FUZZ_EXAMPLES=200 $(MAKE) test

# The tests start the command hundreds of times, also where Python is told to write no bytecode.
bytecode: .venv/.installed-dev
	$(BIN)/python -m compileall -q penpaper_print

test-versions: .venv/.installed
	$(BIN)/python -m tools.portability versions $(PYTHONS)

test-windows: .venv/.installed $(WINDOWS_PYTHON)
	$(BIN)/python -m tools.portability windows $(WINDOWS_PYTHON)

# Later Pythons call functions that Wine 8.0 lacks.
build/windows-python/python.exe:
	micromamba create --quiet --yes --prefix $(abspath $(@D)) --platform win-64 --channel conda-forge python=3.11

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

pages: .venv/.installed-dev
	$(BIN)/python -m tools.pages $(if $(filter-out 0,$(ACCEPT)),--accept)

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks

docs: .venv/.installed-dev
	$(BIN)/python -m tools.reference
	$(BIN)/python -m tools.pictures

# Independent judges of our output, and the browser that drives the studio. Without them some tests are skipped.
test-programs:
	@if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && ! dpkg -s $(TEST_PROGRAMS) >/dev/null 2>&1; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(TEST_PROGRAMS) || true; \
	fi
	@if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && ! command -v npm >/dev/null; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends npm || true; \
	fi
	@if command -v npm >/dev/null && [ ! -d build/node_modules/axe-core ]; then \
		npm install --silent --no-save --ignore-scripts --prefix build pzpr@0.10.1 axe-core@4.14.1 || true; \
	fi

clean:
	rm -rf .venv build output/*

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-site: .venv/.installed
	$(BIN)/python -m pip install --quiet packaging
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/.installed
