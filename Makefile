PYTHON ?= python3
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
	$(BIN)/pytest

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

# The tests train a tiny model. Left to itself, pip would take the newest torch.
.venv/.dev: .venv/.app
	$(BIN)/pip install --quiet --editable ".[dev,dojo,ray,train]" torch==2.13.0
	@touch $@
