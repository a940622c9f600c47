# The first of these that is new enough makes .venv. `make PYTHON=...` names another.
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11 python
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null

# The page's checkers. They are exact, so that a new rule cannot fail a commit that passed.
WEB_TOOLS := @biomejs/biome@2.6.11 typescript@7.1.2
WEB_BIN := $(CURDIR)/.tools/web/node_modules/.bin

.PHONY: play flash web test test-long test-firefox lint lint-web pictures test-device test-windows hardware

play: .venv/installed
	$(BIN)/nibblebox play $(ARGS)

flash: .venv/installed
	$(BIN)/nibblebox flash $(ARGS)

web: .venv/installed
	$(BIN)/nibblebox web build/web --serve $(ARGS)

test: .venv/dev-installed
	$(BIN)/pytest -n auto $(ARGS)

test-long: .venv/dev-installed
	$(BIN)/pytest -n auto -m long $(ARGS)

# Its driver brings many packages, so it is not among the others.
test-firefox: .venv/dev-installed
	$(BIN)/pip install --quiet marionette_driver
	$(BIN)/pytest -m long tests/web/test_firefox.py $(ARGS)

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

lint-web: .tools/web/installed
	cd host_sim/web && "$(WEB_BIN)/biome" ci --error-on-warnings
	"$(WEB_BIN)/tsc" --project host_sim/web/app
	"$(WEB_BIN)/tsc" --project host_sim/web/page

pictures: .venv/dev-installed
	NIBBLEBOX_RENEW_PICTURES=1 $(BIN)/pytest -n auto tests/firmware/test_pictures.py tests/making/test_small_screen.py tests/making/test_docs.py
	$(BIN)/python -m tests.firmware.film
	$(BIN)/python -m tests.making.film
	$(BIN)/python -m tests.simulator.portrait

test-device: .venv/dev-installed
	@test -n "$(UF2)" || { echo 'usage: make test-device UF2=FILE (CircuitPython for the Pico)'; exit 2; }
	NIBBLEBOX_UF2="$(UF2)" $(BIN)/pytest -n auto tests/device $(ARGS)

test-windows: .venv/dev-installed .tools/windows/installed
	NIBBLEBOX_WINDOWS="$(CURDIR)/.tools/windows" $(BIN)/pytest tests/windows $(ARGS)

hardware: .venv/dev-installed
	$(MAKE) -C hardware

# A .venv that is too old, half made, or whose Python has gone, is made again.
ifneq ($(shell test -x $(BIN)/pip && $(BIN)/python $(IS_NEW_ENOUGH) && echo sound),sound)
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@for python in $(PYTHON); do \
		if "$$python" $(IS_NEW_ENOUGH); then exec "$$python" -m venv --clear .venv; fi; \
	done; \
	echo 'Nibblebox needs Python 3.11 or later. Install it, or name it: make PYTHON=/path/to/python' >&2; \
	exit 1

.tools/web/installed: Makefile
	npm install --prefix .tools/web --no-package-lock --no-audit --no-fund --loglevel=error $(WEB_TOOLS)
	touch $@

# Windows' own Python and wheels, for Wine. It needs micromamba. Only uv can install for another system.
.tools/windows/installed: pyproject.toml .venv/dev-installed
	micromamba create --quiet --yes --prefix "$(CURDIR)/$(@D)" --platform win-64 --channel conda-forge python=3.11
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --python-platform windows --python-version 3.11 \
		--target $(@D)/Lib/site-packages --requirements pyproject.toml
	touch $@

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --prefer-binary --editable .
	touch $@

.venv/dev-installed: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --prefer-binary --editable '.[dev,emulator]'
	touch $@ .venv/installed
