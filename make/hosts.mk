PYSPARK := java-client/target/tools/pyspark-4.3.0
BUILDERS := java-client/target/tools/builders

.PHONY: test-install test-jdk test-pyspark

# Installs as users do, outside the checkout. It needs the registries, gpg, and 12 GB for a while.
test-install: $(INSTALLED) | $(BUILDERS)
	PATH="$(CURDIR)/$(BUILDERS)/bin:$$PATH" $(BIN)/python -m pytest $(ARGS) \
		$(addprefix tests/install/,installs.py builders.py spring.py publishing.py)

$(BUILDERS):
	@echo "Installing Gradle and sbt from conda-forge into $@."
	@micromamba create -q -y --no-deps -p $(CURDIR)/$@ -c conda-forge gradle=9.3.1 sbt=1.12.6

# Each way of hosting, and the JVM's habits, on the JDK in the folder JDK.
test-jdk: setup
	@test -x "$(JDK)/bin/java" || { echo "Name a JDK's folder: make test-jdk JDK=/path"; exit 1; }
	JAVA_HOME="$(JDK)" $(BIN)/python -m pytest tests/hosts/test_hosted.py tests/habits

test-pyspark: setup | $(PYSPARK)
	PYSPARK_FOLDER=$(CURDIR)/$(PYSPARK) $(BIN)/python -m pytest tests/hosts/hosted/with_pyspark.py

$(PYSPARK):
	@echo "Installing PySpark, about 500 MB, into $@."
	@rm -rf $@.part
	@$(BIN)/python -m pip install -q --disable-pip-version-check --no-deps --no-compile \
		--target $@.part $(subst -,==,$(notdir $@))
	@mv $@.part $@
