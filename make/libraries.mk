# The typed Java for torchvision and torchmetrics, and the examples that use it.

LIBRARIES := torchvision torchmetrics
LIBRARIES_BUILT := java-client/torchvision/target/.built

jars: $(LIBRARIES_BUILT)

# They use the client's public API alone, so a new client needs no new build of them.
$(LIBRARIES_BUILT): $(shell find $(LIBRARIES:%=java-client/%/src)) | $(JAR)
	@echo "Building the Java for torchvision and torchmetrics."
	@$(MAVEN) -Dbuilt.client=$(CURDIR)/java-client -pl torchvision,torchmetrics package
	@touch $@

.PHONY: example-penguins example-fine-tune

example-penguins: setup
	@$(BIN)/torchbridge run examples/penguins/Penguins.java

# IMAGES is a folder with a folder for each class, if not some of Fashion-MNIST.
example-fine-tune: setup | $(if $(IMAGES),,out/fashion-images)
	@$(BIN)/hf download --quiet timm/resnet18.a1_in1k model.safetensors --local-dir out/resnet18
	@$(BIN)/torchbridge run examples/fine-tune/FineTune.java "$(or $(IMAGES),out/fashion-images)" \
		out/resnet18/model.safetensors "out/fine-tune/$$(basename "$(or $(IMAGES),fashion)")"

out/fashion-images: | $(INSTALLED)
	@$(BIN)/python examples/fine-tune/fashion_folder.py \
		"$(or $(DATA),/usr/share/datasets/fashion-mnist)" $@.part
	@mv $@.part $@
