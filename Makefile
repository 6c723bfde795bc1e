PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
BUF := .tools/node_modules/.bin/buf
AXE := .tools/axe/node_modules/axe-core/axe.min.js
API_BASELINE := tests/frozen/api.binpb
GENERATED ?= .
WEB ?= 127.0.0.1:8080

.PHONY: setup demo serve test browsers slow conformance axe faults fuzz bench bench-store bench-tournament bench-archive lint freeze proto check-proto schemas sdk-reference lock

setup: $(READY)

$(READY): pyproject.toml requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --require-hashes -r requirements-dev.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@

demo: $(READY)
	@$(BIN)/python examples/demo.py

serve: $(READY)
	$(BIN)/adjudicator serve --data data --web $(WEB)

test: $(READY)
	@# The tests start many processes, and none should have to compile the code again.
	@$(BIN)/python -m compileall -q adjudicator rulebooks
	@# Tests that share a costly fixture go to one worker, and the slow ones come first.
	$(BIN)/pytest -n auto --dist loadgroup --no-loadscope-reorder

browsers: $(READY)
	ALL_PATHS=1 $(BIN)/pytest tests/web/test_other_browsers.py tests/web/test_play_page.py

slow: $(READY)
	$(BIN)/pytest -n auto --dist loadgroup -m slow

conformance: $(READY)
	EFFORT=1 $(BIN)/pytest -n auto --dist loadgroup -m '' tests/conformance

axe: $(AXE)

$(AXE):
	npm install --silent --no-save --prefix .tools/axe axe-core@4.14.1

faults: $(READY)
	$(BIN)/python -m tests.faults --matches 500

bench: $(READY)
	@$(BIN)/python -m benchmarks

bench-tournament: $(READY)
	@$(BIN)/python -m benchmarks.tournament

bench-archive: $(READY)
	@$(BIN)/python -m benchmarks.archive

bench-store: $(READY)
	@$(BIN)/python -m benchmarks.large_store

fuzz: $(READY)
	FUZZ=500 $(BIN)/pytest -n auto tests/fuzz

lint: $(READY) $(BUF) check-proto
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BUF) lint proto
	$(BUF) breaking proto --against $(API_BASELINE)

# At a release: records what it offers, so that no later one can take it away.
freeze: lint
	$(BUF) build proto --exclude-source-info --output $(API_BASELINE)
	$(BIN)/python -m tests.frozen.names
	$(BIN)/python -m tests.frozen.json_fields

$(BUF):
	npm install --silent --no-save --prefix .tools @bufbuild/buf@1.76.0

proto: $(READY)
	PATH="$(CURDIR)/$(BIN):$$PATH" python -m grpc_tools.protoc -I proto \
		--python_out=$(GENERATED) --grpc_python_out=$(GENERATED) \
		--mypy_out=quiet:$(GENERATED) --mypy_grpc_out=quiet:$(GENERATED) proto/adjudicator/v1/*.proto
	$(BIN)/python tools/api_reference.py $(GENERATED)/docs/api.md

check-proto: $(READY)
	@fresh=$$(mktemp -d) && trap 'rm -r "$$fresh"' EXIT && $(MAKE) --silent proto GENERATED="$$fresh" && \
		diff -r -x __pycache__ -x __init__.py "$$fresh/adjudicator/v1" adjudicator/v1 || \
		{ echo "adjudicator/v1 is stale: run make proto"; exit 1; }

schemas: $(READY)
	$(BIN)/adjudicator schema all schemas

sdk-reference: $(READY)
	$(BIN)/python tools/sdk_reference.py docs/sdk.md

lock:
	uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11 \
		--extra dev --extra postgres pyproject.toml -o requirements-dev.txt
