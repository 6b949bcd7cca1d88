/** What the Java that {@code torchbridge generate} writes is built on. */
@NullMarked
package io.torchbridge.python;

import org.jspecify.annotations.NullMarked;
