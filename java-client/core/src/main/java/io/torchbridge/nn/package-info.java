/** Layers, containers and the functions of {@code torch.nn}. */
@NullMarked
package io.torchbridge.nn;

import org.jspecify.annotations.NullMarked;
