.PHONY: fuzz soak growth compat api-classes baseline

# SECONDS shortens either run. REPLAY is an input that a failed fuzz saved, to run alone.
fuzz: $(INSTALLED)
	@$(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt atheris
	@PYTHONPATH=tests $(BIN)/python -m fuzz --seconds $(or $(SECONDS),600) $(if $(REPLAY),--replay "$(REPLAY)")

soak: setup
	@PYTHONPATH=tests $(BIN)/python -m soak --seconds $(or $(SECONDS),1200)

growth: setup
	@PYTHONPATH=tests $(BIN)/python -m soak.growth

JAPICMP := java-client/target/tools/japicmp-jar-with-dependencies.jar

$(JAPICMP): | prerequisites
	@$(MAVEN) -N dependency:copy -DoutputDirectory=$(CURDIR)/$(dir $@) -Dmdep.stripVersion \
		-Dartifact=com.github.siom79.japicmp:japicmp:0.24.2:jar:jar-with-dependencies

# Not beside the tests, whose builds write the same classes.
compat: api-classes $(JAPICMP)
	$(BIN)/python -m pytest tests/compat/checks.py

api-classes: setup
	@$(ON_BUILT_CLIENT) -q -pl junit,scala,spark compile

# At a release, after `make compat` has passed.
baseline: api-classes
	@PYTHONPATH=tests $(BIN)/python -m compat
