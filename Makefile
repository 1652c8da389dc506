PYTHON ?= python3
BIN := .venv/bin

.PHONY: decks test lint bench docs

decks: .venv/.run
	$(BIN)/printkit render

test: .venv/.test
	$(BIN)/pytest -q -n auto

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tests/released/public_names.py

bench: .venv/.bench
	$(BIN)/python tests/benchmarks/bench.py

# Redraws the manual's pictures, and refreshes its sample output and the JSON Schemas.
docs: .venv/.test
	$(BIN)/python docs/redraw.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printkit needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e '.[$*]'
	@touch $@
