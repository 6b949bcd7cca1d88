/**
 * Stores, process groups, collectives and parallel training. Start from {@code
 * torch.distributed()}.
 */
@NullMarked
package io.torchbridge.distributed;

import org.jspecify.annotations.NullMarked;
