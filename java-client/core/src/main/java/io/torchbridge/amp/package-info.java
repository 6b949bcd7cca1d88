/** Loss scaling for mixed precision. Autocast itself is {@code torch.autocast}. */
@NullMarked
package io.torchbridge.amp;

import org.jspecify.annotations.NullMarked;
