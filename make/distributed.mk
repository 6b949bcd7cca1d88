.PHONY: test-multihost bench-distributed bench-scaling bench-fsdp-memory
.PHONY: test-parallel soak-healing bench-parallel bench-saves

# Needs root. It makes two network namespaces, and removes them again.
test-multihost: setup
	$(BIN)/python -m pytest tests/whole_programs/multihost.py

# One after the other, even with --jobs.
bench-distributed: bench-classes
	@$(BIN)/python benchmarks/scaling.py
	@$(BIN)/python benchmarks/fsdp_memory.py

bench-scaling: bench-classes
	@$(BIN)/python benchmarks/scaling.py

bench-fsdp-memory: setup
	@$(BIN)/python benchmarks/fsdp_memory.py

test-parallel: setup
	$(BIN)/python -m pytest -m long -rP --show-capture=stdout tests/parallel

# KILLS and SEED may be set.
soak-healing: setup
	$(BIN)/python -m pytest -s tests/soak/healing.py

bench-parallel: setup
	@$(BIN)/python benchmarks/layouts.py $(ARGS)

bench-saves: setup
	@$(BIN)/torchbridge run benchmarks/AsyncSaves.java
