.PHONY: test-multihost bench-distributed bench-scaling bench-fsdp-memory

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
