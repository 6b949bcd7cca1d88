package io.torchbridge.optim;

import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.support.Checks;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Makes a program's lambdas callable by a scheduler in the worker. */
final class Schedules {
  private Schedules() {}

  static JavaFunction ofEpoch(IntToDoubleFunction factor) {
    Checks.argument("lrLambda", factor);
    return new JavaFunction(args -> factor.applyAsDouble(Math.toIntExact(args.get(0).asLong())));
  }

  static List<JavaFunction> ofEpoch(List<IntToDoubleFunction> factors) {
    return Checks.argument("lrLambda", factors).stream().map(Schedules::ofEpoch).toList();
  }

  static @Nullable JavaFunction ofReal(@Nullable DoubleUnaryOperator scale) {
    return scale == null
        ? null
        : new JavaFunction(args -> scale.applyAsDouble(args.get(0).asDouble()));
  }
}
