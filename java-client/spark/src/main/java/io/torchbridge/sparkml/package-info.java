/**
 * Training and scoring on Spark 4. Begin at {@link io.torchbridge.sparkml.SparkTorch}.
 *
 * <p>A package named {@code spark} would hide the session of that name from a Scala program that
 * imports {@code io.torchbridge._}.
 */
@NullMarked
package io.torchbridge.sparkml;

import org.jspecify.annotations.NullMarked;
