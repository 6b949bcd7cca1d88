/**
 * Gradients beyond {@code backward}: {@code torch.autograd()}, and functions with a Java backward.
 */
@NullMarked
package io.torchbridge.autograd;

import org.jspecify.annotations.NullMarked;
