.PHONY: bench-serving soak-serving

# For Linux on x86-64, with the jars of bench-peers. ARGS are the threads, the rounds and the widths.
bench-serving: setup $(PEERS)/classes/peers/Peer.class
	@$(JAVA) -cp '$(PEERS)/classes:$(JAR):$(PEERS)/jars/*' peers.Serving $(ARGS)

# SEED may be set.
soak-serving: setup
	$(BIN)/python -m pytest -s tests/soak/serving.py
