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

# GCC 12 miscompiles llama.cpp's code for Intel's AMX.
ifeq ($(shell uname -m),x86_64)
export CMAKE_ARGS += -DCMAKE_CXX_FLAGS=-mno-amx-int8 -DCMAKE_C_FLAGS=-mno-amx-int8
endif

# The tests run the real sketch, speech engine, browser and network.
TEST_PACKAGES := alsa-utils arduino-core-avr avr-libc chromium espeak-ng faketime gcc-avr \
	iproute2 libelf-dev libsimavr-dev
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

# Switching between a distribution and the wheels calls for a new environment.
VENV := .venv/made-for-$(or $(ROS_DISTRO),wheels)

.PHONY: demo test lint build models listen test-packages clean

demo: models
	$(BIN)/ridley demo

test: test-packages lint build models listen
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m colcon test --return-code-on-test-failure --event-handlers console_direct+ \
		--pytest-args -n 4 --dist loadgroup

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

listen: .venv/listening-installed
	$(BIN)/ridley models fetch whisper-base.en

test-packages:
	@dpkg -s $(TEST_PACKAGES) >/dev/null 2>&1 || \
		{ $(SUDO) apt-get update && $(SUDO) apt-get install --yes $(TEST_PACKAGES); }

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

.venv/listening-installed: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[listen]" $(PINS)
	touch $@

.venv/checkers-installed: .venv/listening-installed
	$(BIN)/python -m pip install --quiet --editable ".[test,lint]" $(PINS)
	touch $@
