# Ray, which the tests use, has no build for a later Python.
PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin

.PHONY: run test browser

run: .venv/.app
	@$(BIN)/proofwalk --yes $(if $(FILE),"$(FILE)",--tutorial)

test: .venv/.dev browser
	$(BIN)/proofwalk setup --yes
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist worksteal

# The HTML export is tested in Chromium: the system's, else Debian's as root, else Playwright's.
browser: .venv/.dev
	@if command -v chromium || command -v chromium-browser; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get; then \
		apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium; \
	else $(BIN)/playwright install --only-shell chromium; fi >/dev/null

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml | $(BIN)/python
	@echo "Installing proofwalk. The first time, llama.cpp is compiled, which takes a few minutes."
	$(BIN)/pip install --quiet --editable .
	@touch $@

# lean-dojo declares that it needs Python 3.12 or older, but the parts that we use run on this one.
.venv/.dev: .venv/.app
	$(BIN)/pip install --quiet --editable ".[dev,ray,train]"
	$(BIN)/pip install --quiet --ignore-requires-python --editable ".[dojo]"
	@touch $@
