package io.torchbridge.internal.commands;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.SALOAD;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Follows a value through one method, to see whether it ends in text that steers nothing there. */
final class ValueFlow {
  private static final Pattern PRINTERS =
      Pattern.compile(
          "java/io/Print(Stream|Writer)\\.print.*|scala/Predef\\$\\.print.*|.*Logger\\..*");

  /** They keep no argument and change none. */
  private static final Pattern PURE =
      Pattern.compile(
          "java/lang/(String|Math|Long|Integer|Double|Float|Boolean)\\..*|.*\\.toString"
              + "|scala/runtime/BoxesRunTime\\..*");

  private static final String BUILDER = "java/lang/StringBuilder";

  /** Each instruction that takes the value which an instruction makes. */
  private final Map<AbstractInsnNode, Set<AbstractInsnNode>> takers = new HashMap<>();

  /** The makers of each instruction's first operand, which is a call's receiver. */
  private final Map<AbstractInsnNode, Set<AbstractInsnNode>> firsts = new HashMap<>();

  ValueFlow(String owner, MethodNode method) throws AnalyzerException {
    new Analyzer<>(new Recorder()).analyze(owner, method);
  }

  static boolean isOurs(MethodInsnNode call) {
    return call.owner.startsWith("io/torchbridge/");
  }

  boolean isOnlyShown(AbstractInsnNode maker) {
    return isOnlyShown(maker, new HashSet<>());
  }

  private boolean isOnlyShown(AbstractInsnNode maker, Set<AbstractInsnNode> seen) {
    return !seen.add(maker)
        || takers.getOrDefault(maker, Set.of()).stream().allMatch(use -> shows(use, maker, seen));
  }

  private boolean shows(AbstractInsnNode use, AbstractInsnNode maker, Set<AbstractInsnNode> seen) {
    int opcode = use.getOpcode();
    if (use instanceof MethodInsnNode call) {
      String name = call.owner + "." + call.name;
      if (call.owner.equals(BUILDER) || (call.name.equals("<init>") && makesText(maker))) {
        return fills(use, seen) && isOnlyShown(use, seen);
      }
      boolean isHarmless =
          PRINTERS.matcher(name).matches()
              || PURE.matcher(name).matches()
              || (makesText(maker) && !isOurs(call));
      return isHarmless && isOnlyShown(use, seen);
    }
    if (opcode == AASTORE) {
      return fills(use, seen);
    }
    boolean computes =
        (opcode >= IADD && opcode <= DCMPG) || (opcode >= IALOAD && opcode <= SALOAD);
    if (computes || opcode == CHECKCAST || opcode == ARRAYLENGTH || opcode == INVOKEDYNAMIC) {
      return isOnlyShown(use, seen);
    }
    return opcode == ATHROW;
  }

  /** What it is put into must be this method's own, such as the array of a varargs call. */
  private boolean fills(AbstractInsnNode use, Set<AbstractInsnNode> seen) {
    Set<AbstractInsnNode> holders = firsts.getOrDefault(use, Set.of());
    return !holders.isEmpty()
        && holders.stream().allMatch(holder -> isNew(holder) && isOnlyShown(holder, seen));
  }

  private static boolean isNew(AbstractInsnNode maker) {
    return maker.getOpcode() == NEW
        || maker.getOpcode() == ANEWARRAY
        || (maker instanceof MethodInsnNode call && call.owner.equals(BUILDER));
  }

  private static boolean makesText(AbstractInsnNode maker) {
    String descriptor = maker instanceof MethodInsnNode call ? call.desc : "";
    return (maker instanceof InvokeDynamicInsnNode call ? call.desc : descriptor)
        .endsWith(")Ljava/lang/String;");
  }

  private final class Recorder extends SourceInterpreter {
    Recorder() {
      super(ASM9);
    }

    /** A variable or a copy is still the value itself. */
    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode use, SourceValue value) {
      note(use, List.of(value));
      return super.unaryOperation(use, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode use, SourceValue one, SourceValue two) {
      note(use, List.of(one, two));
      return super.binaryOperation(use, one, two);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode use, SourceValue one, SourceValue two, SourceValue three) {
      note(use, List.of(one, two, three));
      return super.ternaryOperation(use, one, two, three);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode use, List<? extends SourceValue> values) {
      note(use, values);
      return super.naryOperation(use, values);
    }

    private void note(AbstractInsnNode use, List<? extends SourceValue> operands) {
      for (SourceValue operand : operands) {
        operand.insns.forEach(
            maker -> takers.computeIfAbsent(maker, m -> new HashSet<>()).add(use));
      }
      if (!operands.isEmpty()) {
        firsts.computeIfAbsent(use, u -> new HashSet<>()).addAll(operands.get(0).insns);
      }
    }
  }
}
