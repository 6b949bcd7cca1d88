RELEASE := out/release

.PHONY: release

# Signs with gpg's default key, and uploads nothing.
release: $(INSTALLED)
	@rm -rf $(RELEASE)
	@$(MAVEN) -Pscala,spark,kotlin,release deploy -Dmaven.test.skip \
		-DaltDeploymentRepository=bundle::file://$(CURDIR)/$(RELEASE)/maven
	@find $(RELEASE)/maven -name 'maven-metadata*' -delete
	@$(BIN)/python -m zipfile -c $(RELEASE)/central-bundle.zip $(RELEASE)/maven/io
	@$(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt build twine
	@$(BIN)/python -m build --no-isolation --outdir $(RELEASE)/pypi
	@$(BIN)/python -m twine check --strict $(RELEASE)/pypi/*
