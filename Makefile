PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --dist worksteal
ACTIONLINT := $(or $(shell command -v actionlint),build/actionlint/bin/actionlint)

# The tests start the program hundreds of times, and each start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run app test test-slow system browser kernels bytecode check check-python check-scripts check-workflows format words versions screenshots

run: .venv/.for-running
	$(BIN)/sobremesa serve $(ARGS)

# The program to double-click, for this system, in dist/.
app: .venv/.for-building
	$(BIN)/pyinstaller --noconfirm --log-level WARN packaging/sobremesa.spec

# Three workers keep two cores busy, since the browser tests spend a fifth of their time waiting.
test: browser kernels
	$(PYTEST) --numprocesses 3 -m "not slow" $(ARGS)

# These wait more: for time limits, downloads and quiet pages.
test-slow: system browser kernels
	$(PYTEST) --numprocesses 4 -m slow $(ARGS)

# As root on Debian, this installs Chromium, WebKit, nginx, Caddy, PostgreSQL and npm.
system:
	$(PYTHON) -m tests.support.system

browser: .venv/.for-testing
	$(BIN)/python -m tests.support.chromium

kernels: .venv/.for-testing
	$(BIN)/python -m tests.support.kernels

# After a fresh install, each worker would byte-compile the same tests and libraries. The tests report any error.
bytecode: .venv/.for-testing
	-$(BIN)/pytest --collect-only --quiet > /dev/null

check: check-python check-scripts check-workflows

check-python: .venv/.for-testing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.lint

check-scripts: node_modules/.package-lock.json
	npx tsc
	node tools/browsers/old-dom.mjs
	npx tsc --project tools/browsers
	npx eslint src/sobremesa/web/static
	npx prettier --check src tools/browsers eslint.config.mjs

check-workflows: $(ACTIONLINT)
	$(ACTIONLINT)

format: .venv/.for-testing node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx prettier --write --log-level warn src tools/browsers eslint.config.mjs

# Brings the translations and the docs' tables up to date with the source.
words: .venv/.for-testing
	$(BIN)/python -m tools.words
	$(BIN)/python -m tools.docs

screenshots: .venv/.for-testing
	$(BIN)/python -m tools.screenshots
	$(BIN)/python -m tools.guide_pictures

# Writes down the exact versions installed here, for CI.
versions: .venv/.for-testing
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Sobremesa needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.for-running: pyproject.toml | $(BIN)/python
	@echo "Setting up. This happens once, and takes a minute."
	$(PIP) --editable .
	touch $@

.venv/.for-building: pyproject.toml | $(BIN)/python
	$(PIP) --editable '.[app]'
	touch $@ .venv/.for-running

.venv/.for-testing: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --no-compile $(if $(CI),--constraint constraints.txt) --editable '.[dev]'
	touch $@ .venv/.for-running .venv/.for-building

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

# Debian has no actionlint.
build/actionlint/bin/actionlint:
	@command -v micromamba > /dev/null || { echo "Put actionlint on the PATH, or micromamba to install it."; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/build/actionlint" --override-channels --channel conda-forge actionlint
