/**
 * Language models, on Hugging Face's own code: tokenizers, generation, adapters and tuning. The
 * worker needs the extra {@code transformers}.
 */
@NullMarked
package io.torchbridge.transformers;

import org.jspecify.annotations.NullMarked;
