package io.torchbridge.transformers;

import io.torchbridge.Tensor;
import java.util.Map;

/**
 * Texts as a model takes them. The tensors are int64, texts by tokens, and in the current scope.
 *
 * @param attentionMask 0 for padding, and else 1
 * @param inputs all the model's inputs by name, with any token types
 */
public record Encoding(Tensor ids, Tensor attentionMask, Map<String, Tensor> inputs) {}
