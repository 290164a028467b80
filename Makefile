PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test figures verdicts weights

run: $(VENV)/.installed
	$(BIN)/honesty all --reps 5 $(if $(MODEL),--model '$(MODEL)')

test: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q

figures: $(VENV)/.installed
	$(BIN)/honesty verify --write FINDINGS.md README.md

verdicts: $(VENV)/.installed-dev
	$(BIN)/python -m tests.prereg.fixed_verdicts $(if $(UNRELEASED),--unreleased)

weights: | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[training]'
	$(BIN)/python -m training

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	touch $@ $(VENV)/.installed
