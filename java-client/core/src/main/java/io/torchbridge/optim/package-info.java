/** Optimizers, and the schedulers of their learning rates. */
@NullMarked
package io.torchbridge.optim;

import org.jspecify.annotations.NullMarked;
