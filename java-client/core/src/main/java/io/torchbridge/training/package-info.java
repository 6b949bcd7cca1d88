/** A training loop with what goes round it, and TensorBoard's events for any loop. */
@NullMarked
package io.torchbridge.training;

import org.jspecify.annotations.NullMarked;
