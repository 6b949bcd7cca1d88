/** A model behind many threads: batches, a pool of workers that are replaced, and reloads. */
@NullMarked
package io.torchbridge.serving;

import org.jspecify.annotations.NullMarked;
