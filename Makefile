# Needs Python 3.11+ and make. Everything else goes into .venv/ and, if uv is missing, .tools/.
# The checks of the Mini App's JavaScript also need Node, and go into node_modules/.
PYTHON ?= python3
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
SYNC := $(UV) sync --frozen --inexact
BIN := .venv/bin
HAS_NODE := $(shell command -v node >/dev/null 2>&1 && command -v npm 2>/dev/null)
JS_TOOLS := $(if $(HAS_NODE),node_modules/.package-lock.json)
export UV_PROJECT_ENVIRONMENT := .venv

# pyenv builds Python unoptimized, so a new .venv takes the system's build if that is of the same version.
SYSTEM_PYTHON := /usr/bin/python3
ifeq ($(wildcard .venv),)
VERSION_IF_WHOLE := import asyncio, ctypes, ssl, sys; print(*sys.version_info[:2], sep=".")
version_of = $(shell $(1) -c '$(VERSION_IF_WHOLE)' 2>/dev/null)
ifneq ($(filter $(call version_of,$(PYTHON)),$(call version_of,$(SYSTEM_PYTHON))),)
export UV_PYTHON ?= $(SYSTEM_PYTHON)
endif
endif

# A bad setting fails this check too, which leaves it to `debertz run` to explain.
LACKS_TOKEN := from bot.config import load_settings; raise SystemExit(bool(load_settings().bot_token))
TOKEN_HINT := from bot.config import HOW_TO_GET_A_TOKEN as how; \
	print("BOT_TOKEN is not set, so this is the demo. To play in Telegram:", how, sep="\n")

.PHONY: run install test test-end-to-end test-floors pytest lint lint-js screenshots install-dev

# `exec` lets make's SIGTERM reach the bot instead of a shell.
run: install
	@if $(BIN)/python -c '$(LACKS_TOKEN)' 2>/dev/null; then \
		$(BIN)/python -c '$(TOKEN_HINT)'; \
		exec $(BIN)/debertz demo; \
	else \
		exec $(BIN)/debertz run; \
	fi

install: | $(UV)
	$(SYNC) --no-dev

test: | $(UV)
	@$(MAKE) --no-print-directory -j 2 lint pytest

# Tests start many Pythons, and without bytecode each would compile the bot again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal
END_TO_END := tests/browser tests/processes tests/outages tests/sandbox/test_page.py \
	tests/daily/test_fairness.py tests/table/test_evening.py tests/telegram/test_following.py

pytest: install-dev $(JS_TOOLS)
	$(PYTEST) $(addprefix --ignore ,$(END_TO_END))

test-end-to-end: install-dev $(JS_TOOLS)
	$(PYTEST) $(END_TO_END)

# The tests with the oldest version that pyproject.toml allows of each dependency. ARGS chooses others.
FLOORS ?= .tools/floors
test-floors: $(JS_TOOLS) | $(UV)
	$(UV) venv --clear $(FLOORS)
	$(UV) pip install --python $(FLOORS) --resolution lowest-direct --editable . --group dev
	$(FLOORS)/bin/debertz --help
	PYTHONDONTWRITEBYTECODE= $(FLOORS)/bin/pytest $(or $(ARGS),-n 3 --dist worksteal --ignore tests/browser)

lint: install-dev lint-js
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: $(JS_TOOLS)
ifdef HAS_NODE
	npm run --silent check
else
	@echo "Node and npm are not installed, so the JavaScript is not checked. The rest is."
endif

screenshots: install-dev
	$(BIN)/python -m tests.browser.screenshots $(ARGS)

# `make bench-NAME ARGS=--help` runs tests/bench/NAME.py.
bench-%: | $(UV)
	$(SYNC) --group bench
	$(BIN)/python -m tests.bench.$(subst -,_,$*) $(ARGS)

install-dev: | $(UV)
	$(SYNC)

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --include=dev --ignore-scripts --no-audit --no-fund

# Some systems' Python has pip but no venv, and others' the reverse.
.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --no-user --upgrade --target .tools uv \
		|| { $(PYTHON) -m venv --clear .tools && .tools/bin/python -m pip install --quiet uv; } \
		|| { echo "Could not fetch uv. Install it, or Python's pip (on Debian: python3-pip)." >&2; exit 1; }
