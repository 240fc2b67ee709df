PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint site pages pictures screenshots types bench bench-editor

demo: .venv/.demo
	$(BIN)/clixdraw render fixtures/heroclix/swing.clix.json -o demo.png

test: .venv/.test
	$(BIN)/pytest -q -rfEs -n auto --maxprocesses 4 --dist worksteal

lint: .venv/.lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/tsc
	node_modules/.bin/biome check --error-on-warnings

site: .venv/.mkdocs
	$(BIN)/mkdocs build

# The editor, with the manual under it.
pages: site
	$(BIN)/clixdraw web site $(if $(CLIXDRAW_RUNTIME),--runtime "$(CLIXDRAW_RUNTIME)")

pictures: .venv/.demo
	$(BIN)/python docs/pictures.py

screenshots: .venv/.test
	$(BIN)/python -m docs.screenshots.take

types: .venv/.test
	$(BIN)/python -m tests.web.page_types

bench: .venv/.bench
	$(BIN)/python tests/bench/run.py

bench-editor: .venv/.test
	$(BIN)/python -m tests.bench.editor

# The page's type checker and linter, and axe for its tests.
node_modules/.installed: package.json
	npm install --no-audit --no-fund --loglevel=error
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.demo: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

# Mypy reads the plug-ins, so linting needs the test extras too.
.venv/.lint: .venv/.test

.venv/.test .venv/.lint .venv/.mkdocs .venv/.bench: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[$*]"
	touch $@
