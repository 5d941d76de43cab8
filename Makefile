PYTHON ?= python3
BIN := .venv/bin

ifdef ROS_DISTRO
# The distribution's compiled modules need its own Python and NumPy.
PYTHON := /usr/bin/python3
VENV_OPTIONS := --system-site-packages
EXTRAS := colcon
PINS := "numpy<2"
else
EXTRAS := colcon,ros-wheels
endif

# Switching between a distribution and the wheels calls for a new environment.
VENV := .venv/made-for-$(or $(ROS_DISTRO),wheels)

.PHONY: demo test lint build models clean

demo: models
	$(BIN)/ridley demo

test: lint build models
	$(BIN)/python -m colcon test --return-code-on-test-failure --event-handlers console_direct+

lint: .venv/checkers-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Built by the environment's Python, the installed scripts find its libraries.
build: .venv/installed
	$(BIN)/python -m colcon build

models: .venv/installed
	$(BIN)/ridley models fetch

clean:
	rm -rf .venv build install log

$(VENV):
	rm -rf build install
	$(PYTHON) -m venv --clear $(VENV_OPTIONS) .venv
	$(BIN)/python -m pip install --quiet --upgrade pip
	touch $@

.venv/installed: $(VENV) setup.py
	@echo "Installing. The first time, compiling llama.cpp takes several minutes."
	$(BIN)/python -m pip install --editable ".[$(EXTRAS)]" $(PINS)
	touch $@

.venv/checkers-installed: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[test,lint]" $(PINS)
	touch $@
