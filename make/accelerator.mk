# The tests that need an accelerator, on a stand-in here and on a GPU in the kit.

ACCELERATOR := out/accelerator
# Built against one PyTorch, so each environment has its own.
STANDIN := $(ACCELERATOR)/standin$(BIN:%/bin=%)
TEST_JARS := java-client/target/tools/test-jars
TEST_SOURCES := java-client/core/src/test/java
JUNIT_SOURCES := java-client/junit/src/main/java
DIGITS := examples/digits/Digits.java tests/kit/KitDigits.java
KIT_PYTHON ?= 3.12

.PHONY: test-accelerator test-accelerator-short test-jars gpu-kit

test: test-accelerator-short

test-accelerator-short: MARKS := not long
test-accelerator test-accelerator-short: setup $(STANDIN)/libstandin.so $(ACCELERATOR)/classes/.compiled
	STANDIN=$(CURDIR)/$(STANDIN) $(BIN)/python -m pytest -m '$(MARKS)' tests/standin/checks.py

gpu-kit: bench-classes $(ACCELERATOR)/classes/.compiled
	@$(BIN)/python tests/kit/pack.py .gpu-kit $(KIT_PYTHON) $(ACCELERATOR)/classes $(TEST_JARS)

$(STANDIN)/libstandin.so: $(wildcard $(addprefix tests/standin/,*.cpp *.h standin.py build.py)) \
		constraints.txt | $(INSTALLED)
	@echo "Building the stand-in accelerator."
	@$(BIN)/python tests/standin/build.py $(STANDIN)

# Without Maven, which a GPU machine lacks, and whose own tests may be running.
$(ACCELERATOR)/classes/.compiled: $(shell find $(TEST_SOURCES) $(JUNIT_SOURCES) -name '*.java') \
		$(DIGITS) $(JAR) $(TEST_JARS)/.fetched
	@rm -rf $(@D)
	@$(JAVA)c -proc:none --release 17 -cp '$(JAR):$(TEST_JARS)/*' -sourcepath $(TEST_SOURCES):$(JUNIT_SOURCES) -d $(@D) \
		$(TEST_SOURCES)/torchbridge/tests/accelerator/*.java $(DIGITS)
	@cp java-client/core/src/test/resources/junit-platform.properties $(@D)
	@touch $@

test-jars: $(TEST_JARS)/.fetched

$(TEST_JARS)/.fetched: make/accelerator.mk | prerequisites
	@for jar in org.junit.platform:junit-platform-console-standalone:1.14.4 \
			org.assertj:assertj-core:3.27.7 org.jspecify:jspecify:1.0.1; do \
		$(MAVEN) -N dependency:copy -DoutputDirectory=$(CURDIR)/$(@D) -Dartifact=$$jar || exit; \
	done
	@touch $@
