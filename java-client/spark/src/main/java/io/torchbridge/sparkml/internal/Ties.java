package io.torchbridge.sparkml.internal;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.plans.logical.Aggregate;
import org.apache.spark.sql.catalyst.plans.logical.Deduplicate;
import org.apache.spark.sql.catalyst.plans.logical.Distinct;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.RebalancePartitions;
import org.apache.spark.sql.catalyst.plans.logical.RepartitionOperation;
import org.apache.spark.sql.catalyst.plans.logical.Sort;
import org.apache.spark.sql.catalyst.plans.logical.SubqueryAlias;
import org.apache.spark.sql.catalyst.plans.logical.View;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Which neighbours in a partition are in an order that only the timing of a shuffle decided. Any
 * order that the program may have meant is no tie.
 *
 * @param keys the columns that a sort after the shuffle went by
 */
public record Ties(boolean exist, List<Integer> keys) implements Serializable {
  public static final Ties NONE = new Ties(false, List.of());
  private static final Ties ALL = new Ties(true, List.of());

  public static Ties of(Dataset<Row> frame) {
    LogicalPlan plan = frame.queryExecution().analyzed();
    return in(
        plan, CollectionConverters.asJava(plan.output()).stream().map(Attribute::exprId).toList());
  }

  private static Ties in(LogicalPlan plan, List<ExprId> columns) {
    if (plan instanceof Sort sort) {
      return sort.global() || in(sort.child(), columns).equals(ALL) ? after(sort, columns) : NONE;
    }
    if (shuffles(plan)) {
      return ALL;
    }
    return keepsOrder(plan) ? in(plan.children().head(), columns) : NONE;
  }

  private static boolean shuffles(LogicalPlan plan) {
    return (plan instanceof RepartitionOperation repartition && repartition.shuffle())
        || plan instanceof RebalancePartitions
        || plan instanceof Aggregate
        || plan instanceof Deduplicate
        || plan instanceof Distinct;
  }

  private static boolean keepsOrder(LogicalPlan plan) {
    return plan instanceof Project
        || plan instanceof Filter
        || plan instanceof RepartitionOperation
        || plan instanceof SubqueryAlias
        || plan instanceof View;
  }

  /** Ties cannot be seen unless the rows still have every key. */
  private static Ties after(Sort sort, List<ExprId> columns) {
    List<Integer> keys = new ArrayList<>();
    for (SortOrder order : CollectionConverters.asJava(sort.order())) {
      keys.add(order.child() instanceof Attribute key ? columns.indexOf(key.exprId()) : -1);
    }
    return keys.contains(-1) ? NONE : new Ties(true, List.copyOf(keys));
  }

  boolean between(Row one, Row next) {
    return exist && keys.stream().allMatch(key -> Objects.deepEquals(one.get(key), next.get(key)));
  }
}
