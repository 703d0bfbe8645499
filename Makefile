PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test

run: .venv/.app
	@$(BIN)/proofwalk --yes $(if $(FILE),"$(FILE)",--tutorial)

test: .venv/.dev
	$(BIN)/proofwalk setup --yes
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/lint-imports
	$(BIN)/pytest

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml | $(BIN)/python
	@echo "Installing proofwalk. The first time, llama.cpp is compiled, which takes a few minutes."
	$(BIN)/pip install --quiet --editable .
	@touch $@

# The tests train a tiny model. Left to itself, pip would take the newest torch.
.venv/.dev: .venv/.app
	$(BIN)/pip install --quiet --editable ".[dev,train]" torch==2.13.0
	@touch $@
