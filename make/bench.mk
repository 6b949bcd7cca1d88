BENCH := out/bench
BENCH_CLASSES := $(BENCH)/classes/works/Main.class
PEERS := $(BENCH)/peers
JAVAC := $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)javac

.PHONY: bench bench-classes bench-peers bench-tables bench-trainer

# ARGS picks a part, as in ARGS="--works mlp --contenders socket". Only a whole run draws the chart.
bench: bench-classes
	@$(BIN)/python benchmarks/compare.py $(or $(ARGS),--chart docs/speed.svg)

bench-tables: setup
	@$(BIN)/python benchmarks/tables.py $(ARGS)

bench-trainer: setup
	@$(BIN)/torchbridge run benchmarks/TrainerSpeed.java $(ARGS)

bench-classes: setup $(BENCH_CLASSES)

$(BENCH_CLASSES): $(wildcard benchmarks/works/*.java) $(JAR)
	@$(JAVAC) -proc:none -cp $(JAR) -d $(BENCH)/classes $(filter %.java,$^)

# For Linux on x86-64. The first run downloads javacpp and DJL, about 230 MB.
bench-peers: bench-classes $(PEERS)/classes/peers/Peer.class $(PEERS)/numbers.bin
	@$(BIN)/python benchmarks/compare.py --works peers --json $(BENCH)/peers.json $(ARGS)

$(PEERS)/.fetched: benchmarks/peers/pom.xml | prerequisites
	@rm -rf $(PEERS)/jars
	@mvn -B -q -Dstyle.color=never -f $< -Djavacpp.platform=linux-x86_64 \
		dependency:copy-dependencies -DoutputDirectory=$(CURDIR)/$(PEERS)/jars
	@touch $@

$(PEERS)/classes/peers/Peer.class: $(wildcard benchmarks/peers/*.java) $(PEERS)/.fetched | $(JAR)
	@$(JAVAC) -proc:none -cp '$(JAR):$(PEERS)/jars/*' -d $(PEERS)/classes $(filter %.java,$^)

$(PEERS)/numbers.bin: $(wildcard benchmarks/works/*.py) $(INSTALLED) | $(PEERS)/.fetched
	@cd benchmarks && $(TORCHBRIDGE_PYTHON) -m works.mlp_numbers $(CURDIR)/$@
