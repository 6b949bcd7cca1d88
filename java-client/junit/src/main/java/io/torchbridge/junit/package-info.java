/** A session for each JUnit Jupiter test, and assertions on tensors. */
@NullMarked
package io.torchbridge.junit;

import org.jspecify.annotations.NullMarked;
