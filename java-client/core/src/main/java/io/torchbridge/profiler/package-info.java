/** Shows where a program's time and memory go. Start from {@code torch.profiler()}. */
@NullMarked
package io.torchbridge.profiler;

import org.jspecify.annotations.NullMarked;
