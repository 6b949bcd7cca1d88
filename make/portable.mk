# The path that Windows and macOS take: on Linux, and with Windows' own builds under Wine.

ON_PORTABLE_PATH := TORCHBRIDGE_PORTABLE=1 PYTHONPATH=$(CURDIR)/tests/portable/site

.PHONY: test-portable test-portable-short test-portable-java test-portable-python test-windows

test: test-portable-short

test-portable-short: setup
	$(ON_PORTABLE_PATH) $(BIN)/python -m pytest tests/portable/checks.py -m 'not long'

# Each session loads PyTorch anew, so it takes about an hour.
test-portable: test-portable-java test-portable-python

test-portable-java: setup
	$(ON_PORTABLE_PATH) $(JUNIT) -Dgroups='!long' -Dgrpc.groups=none -DforkCount=2

test-portable-python: setup stub-examples
	$(ON_PORTABLE_PATH) $(BIN)/python -m pytest -m 'not long'
	$(ON_PORTABLE_PATH) $(BIN)/python -m pytest tests/portable/checks.py

# Needs wine and micromamba. ARGS go to pytest.
test-windows: setup
	@# The managed Python runs the jar's copy of the Python sources.
	@$(MAVEN) -pl core -am package -Dmaven.test.skip
	$(BIN)/python tests/portable/wine.py out/windows -m pytest tests/portable/checks.py $(ARGS)
