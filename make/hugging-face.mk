# The typed Java for language models.

TRANSFORMERS_JAR := java-client/transformers/target/torchbridge-transformers.jar
ON_CLIENT := $(MAVEN) -Dbuilt.client=$(CURDIR)/java-client -pl transformers

.PHONY: example-transformers lint-transformers bench-streaming

jars: $(TRANSFORMERS_JAR)
lint-jvm: lint-transformers

$(TRANSFORMERS_JAR): $(shell find java-client/transformers/src) $(JAR)
	@echo "Building the Java for language models."
	@$(ON_CLIENT) package
	@touch $@

lint-transformers: $(JAR)
	$(ON_CLIENT) -Plint test-compile

# MODEL is a chat model on the hub or in a folder, if not HuggingFaceTB/SmolLM2-135M-Instruct.
example-transformers: setup
	@$(BIN)/torchbridge run examples/hugging-face/Search.java
	@echo "What is a tide, in one sentence?" | $(BIN)/torchbridge run examples/hugging-face/Chat.java $(MODEL)
	@$(BIN)/torchbridge run examples/hugging-face/Lora.java $(MODEL)
	@$(BIN)/torchbridge run examples/hugging-face/Dpo.java $(MODEL)
	@$(BIN)/torchbridge run examples/hugging-face/Grpo.java $(MODEL)

bench-streaming: setup
	@$(BIN)/python benchmarks/streaming.py $(ARGS)
