PYTHON ?= python3

BIN := .venv/bin
INSTALLED := .venv/.installed
OLDEST := .venv-oldest
JAR := java-client/core/target/torchbridge.jar
FORMATTER := java-client/target/tools/google-java-format-all-deps.jar
MAVEN := mvn -B -q -Dstyle.color=never -f java-client/pom.xml
# On the classes that setup compiled, which Maven would compile again.
JUNIT := mvn -B -ntp -f java-client/pom.xml -pl core -am test -Dmaven.main.skip -Dprotobuf.skip
JAVA := $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)java
SHORT_JAVA := $(JAVA) -XX:TieredStopAtLevel=1 -XX:+UseSerialGC

JAR_SOURCES := $(shell find proto java-client/core/src/main java-client/core/src/generated) \
	$(wildcard java-client/pom.xml java-client/*/pom.xml)
HAND_WRITTEN_JAVA = $(shell find java-client benchmarks examples tests -name '*.java' \
	-not -path '*/target/*' -not -path '*/src/generated/*')

export TORCHBRIDGE_PYTHON := $(CURDIR)/$(BIN)/python

.PHONY: setup jars prerequisites example test test-java test-python lint format generate clean
.PHONY: lint-python lint-jvm lint-java conformance api-coverage
.PHONY: example-fashion-mnist example-transformer docs test-long test-oldest
.DELETE_ON_ERROR:

setup: $(INSTALLED) jars

jars: $(JAR)

prerequisites:
	@scripts/check-prerequisites "$(PYTHON)"

$(INSTALLED): pyproject.toml constraints.txt | prerequisites
	@echo "Installing PyTorch and the Python tools into .venv."
	@"$(PYTHON)" scripts/dev.py install .venv
	@touch $@

$(JAR): $(JAR_SOURCES) | prerequisites
	@echo "Building the Java client."
	@$(MAVEN) -pl core -am package -Dmaven.test.skip
	@touch $@

$(FORMATTER): | prerequisites
	@$(MAVEN) -N dependency:copy@formatter

# Without the tools that setup installs.
example: | prerequisites
	@"$(PYTHON)" scripts/dev.py example

# DATA is the folder with the data set's four files, if it is not Debian's.
example-fashion-mnist: setup
	@$(BIN)/torchbridge run examples/fashion-mnist/FashionMnist.java $(DATA)

# TEXT is a text file or a folder of them, if not this client's own sources.
example-transformer: setup
	@$(BIN)/torchbridge run examples/char-transformer/CharTransformer.java $(TEXT)

docs: | prerequisites
	@$(MAVEN) -pl '!bom' compile javadoc:javadoc
	@echo "Open java-client/core/target/reports/apidocs/index.html"

test: test-java test-python

# The JUnit tests run once on each lane.
test-java: setup
	$(JUNIT) -Dgroups='!long' -Dgrpc.groups='!long & !slow'

test-python: setup
	$(BIN)/python -m pytest -m 'not long'

# The exhaustive and the heavy ones.
test-long: setup
	$(JUNIT) -Dgroups=long -Dgrpc.groups='long | slow'
	$(BIN)/python -m pytest -m long

# All the tests again, on the oldest PyTorch that pyproject.toml allows.
test-oldest: $(OLDEST)/.installed
	$(MAKE) -o $(INSTALLED) test BIN=$(OLDEST)/bin

$(OLDEST)/.installed: pyproject.toml constraints.txt | prerequisites
	@echo "Installing PyTorch 2.11 into $(OLDEST)."
	@mkdir -p $(OLDEST)
	@grep -Ev '^torch(vision)?==' constraints.txt > $(OLDEST)/constraints.txt
	@"$(PYTHON)" scripts/dev.py install $(OLDEST) 'torch==2.11.*' --constraints $(OLDEST)/constraints.txt
	@touch $@

lint: lint-python lint-jvm
lint-jvm: lint-java

lint-python: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m torchbridge.codegen.outputs --check

lint-java: $(JAR) $(FORMATTER)
	@$(SHORT_JAVA) -jar $(FORMATTER) --dry-run --set-exit-if-changed $(HAND_WRITTEN_JAVA) || \
		{ echo "These Java files need \`make format\`."; exit 1; }
	$(MAVEN) -Plint -pl core -am test-compile

format: $(INSTALLED) $(FORMATTER)
	$(BIN)/ruff format
	@$(SHORT_JAVA) -jar $(FORMATTER) --replace $(HAND_WRITTEN_JAVA)

generate: $(INSTALLED)
	$(BIN)/python -m torchbridge.codegen.outputs

# Every sample of PyTorch's op_db and module_db, through the typed Java API. `make test` runs a part.
conformance: setup
	@PYTHONPATH=tests $(BIN)/python -m conformance $(ENTRIES)

api-coverage: $(INSTALLED)
	@$(BIN)/python -m torchbridge.codegen.coverage

include $(wildcard make/*.mk)

clean:
	rm -rf out java-client/target java-client/*/target
