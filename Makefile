# `make run` and `make test` set up everything they need, system libraries included.

PYTHON ?= python3
VENV   ?= .venv
BIN    := $(VENV)/bin

.PHONY: run test lint check gallery pictures translations bench clean

run: $(VENV)/.app
	@if $(BIN)/python -m ui.display; then \
	    $(BIN)/companion $(ARGS); \
	else \
	    echo "No display was found, so here is the demo in pictures:"; \
	    $(BIN)/companion $(ARGS) demo --pictures build/demo; \
	fi

# More workers than two cores, as the tests often wait for the disk or for another program.
test: $(VENV)/.dev
	$(BIN)/pytest --numprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	tsc -p ui/phones/page

check: lint test

gallery: $(VENV)/.dev
	$(BIN)/python -m tests.gallery build/gallery $(ARGS)

pictures: $(VENV)/.dev
	$(BIN)/python -m tests.pictures docs/pictures $(ARGS)

translations: $(VENV)/.dev
	mkdir -p build
	$(BIN)/pybabel -q extract --no-location -k say -k say_n:1,2 -o build/messages.pot companion hardware ui
	$(BIN)/pybabel -q update --no-fuzzy-matching --ignore-pot-creation-date --width 100 \
	    -l fr -i build/messages.pot -o companion/locale/fr.po

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.le_traqueur
	$(BIN)/python -m benchmarks.dial

clean:
	rm -rf $(VENV) build dist

# A Pi's lgpio comes from the OS, so there the venv must see the system's packages.
$(VENV)/pyvenv.cfg:
	sh scripts/system-packages.sh
	$(PYTHON) -m venv $(if $(wildcard /etc/rpi-issue),--system-site-packages) $(VENV)

$(VENV)/.app: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q companion firmware hardware ui
	touch $@

# picamera2 is kept off the path: the tests only check our calls against its signatures.
$(VENV)/.dev: pyproject.toml | $(VENV)/pyvenv.cfg
	sh scripts/test-tools.sh $(BIN)
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q companion firmware hardware ui
	$(BIN)/python -m pip install --quiet --upgrade --no-deps --target $(VENV)/signatures picamera2
	touch $@ $(VENV)/.app
