/**
 * Writes models for other programs to run. Start from {@code torch.jit()}, {@code torch.exporter()}
 * or {@code torch.safetensors()}.
 */
@NullMarked
package io.torchbridge.exporting;

import org.jspecify.annotations.NullMarked;
