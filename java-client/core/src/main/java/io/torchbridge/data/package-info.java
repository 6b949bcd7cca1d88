/** Batches of data that lives in the JVM, in the order that Python's loader would give. */
@NullMarked
package io.torchbridge.data;

import org.jspecify.annotations.NullMarked;
