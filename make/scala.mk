# The Scala layer and the examples of bare stubs. Only these targets download Scala.

# Against the jars that setup built, so that no test's class path changes under it.
ON_BUILT_CLIENT := mvn -B -ntp -f java-client/pom.xml -Pscala,spark -Dbuilt.client=$(CURDIR)/java-client
SCALA_SOURCES := java-client/scala/src/main java-client/scala/src/test $(wildcard examples/*/*.scala)
SCALAFMT = $(MAVEN) -N exec:java@scalafmt \
	-Dexec.args="--config java-client/.scalafmt.conf --non-interactive $(1) $(SCALA_SOURCES)"
STUB_EXAMPLES := java-client/stub-examples/target

.PHONY: test-scala test-scala-long lint-scala format-scala stub-examples example-stubs

test: test-scala
test-long: test-scala-long
test-python: stub-examples
lint-jvm: lint-scala
format: format-scala

# With both compilers, whose warnings are errors.
test-scala: setup
	$(ON_BUILT_CLIENT) -pl scala,scala3 test -Dgroups='!long'

test-scala-long: setup
	$(ON_BUILT_CLIENT) -pl scala,scala3 test -Dgroups=long

lint-scala: | prerequisites
	@$(call SCALAFMT,--list) || { echo "These Scala files need \`make format\`."; exit 1; }

format-scala: | prerequisites
	@$(call SCALAFMT)

stub-examples: $(STUB_EXAMPLES)/dependencies.txt

$(STUB_EXAMPLES)/dependencies.txt: $(JAR) $(wildcard examples/stubs/*.java examples/stubs/*.scala)
	@$(ON_BUILT_CLIENT) -q -pl stub-examples compile
	@touch $@

# Needs a running `torchbridge serve`. MAIN=ScalaStubTraining runs the one in Scala.
example-stubs: stub-examples
	@$(JAVA) -cp "$(STUB_EXAMPLES)/classes:$$(cat $(STUB_EXAMPLES)/dependencies.txt)" \
		$(or $(MAIN),StubTraining) 127.0.0.1:50151 ~/.config/torchbridge/token out
