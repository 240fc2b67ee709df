PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint pictures bench

demo: .venv/.demo
	$(BIN)/clixdraw render fixtures/heroclix/swing.clix.json -o demo.png

test: .venv/.test
	$(BIN)/pytest -q

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

pictures: .venv/.demo
	$(BIN)/python docs/pictures.py

bench: .venv/.bench
	$(BIN)/python tests/bench/run.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.demo: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

# Mypy reads the plug-ins, so linting needs the test extras too.
.venv/.lint: .venv/.test

.venv/.test .venv/.lint .venv/.bench: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
