# `make test-install` compiles and tests the Kotlin layer.

KTLINT := java-client/target/tools/ktlint-cli-all.jar
KOTLIN_SOURCES = $(shell find java-client/kotlin/src tests/install -name '*.kt' -o -name '*.kts')

.PHONY: lint-kotlin format-kotlin

lint-jvm: lint-kotlin
format: format-kotlin

lint-kotlin: $(KTLINT)
	@$(SHORT_JAVA) -jar $(KTLINT) $(KOTLIN_SOURCES)

format-kotlin: $(KTLINT)
	@$(SHORT_JAVA) -jar $(KTLINT) --format $(KOTLIN_SOURCES)

$(KTLINT): | prerequisites
	@$(MAVEN) -N dependency:copy -DoutputDirectory=$(CURDIR)/$(@D) -Dmdep.stripVersion \
		-Dartifact=com.pinterest.ktlint:ktlint-cli:1.8.0:jar:all
