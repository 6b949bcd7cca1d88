/**
 * Real PyTorch for the JVM. Start from {@link io.torchbridge.Torch}.
 *
 * <p>Objects here are handles to objects in a Python worker. Most calls queue a command and return
 * at once; those that wait say so.
 */
@NullMarked
package io.torchbridge;

import org.jspecify.annotations.NullMarked;
