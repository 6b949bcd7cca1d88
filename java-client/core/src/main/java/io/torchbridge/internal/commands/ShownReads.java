package io.torchbridge.internal.commands;

import java.io.IOException;
import java.io.InputStream;
import java.lang.StackWalker.StackFrame;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * Tells from the calling method's bytecode whether what it reads of a tensor only goes into a log
 * line, so that a captured model need not check it. In any doubt the answer is no.
 */
final class ShownReads {
  private static final String OWN = "io.torchbridge.";

  /** They do nothing with what they read but return it. */
  private static final Set<String> READERS =
      Set.of(OWN + "Tensor", OWN + "TensorOps", OWN + "SymInt");

  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private ShownReads() {}

  static boolean callerOnlyShows() {
    List<StackFrame> frames = STACK.walk(all -> all.toList());
    int own = 1;
    while (own < frames.size() && frames.get(own).getClassName().startsWith(OWN)) {
      own++;
    }
    StackFrame reader = frames.get(own - 1);
    return own < frames.size()
        && READERS.contains(reader.getClassName())
        && onlyShows(frames.get(own), reader.getMethodName());
  }

  private static boolean onlyShows(StackFrame caller, String reader) {
    String file = "/" + caller.getClassName().replace('.', '/') + ".class";
    try (InputStream bytes = caller.getDeclaringClass().getResourceAsStream(file)) {
      if (bytes == null) {
        return false;
      }
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
      for (MethodNode method : type.methods) {
        if (method.name.equals(caller.getMethodName())
            && method.desc.equals(caller.getDescriptor())) {
          return allCallsOnlyShow(type, method, caller.getLineNumber(), reader);
        }
      }
      return false;
    } catch (IOException | AnalyzerException | IllegalArgumentException unreadable) {
      // Such as a class for a newer JVM than ASM knows.
      return false;
    }
  }

  /** A frame tells only the line, so each call of the reader on that line counts. */
  private static boolean allCallsOnlyShow(
      ClassNode type, MethodNode method, int line, String reader) throws AnalyzerException {
    ValueFlow flow = new ValueFlow(type.name, method);
    boolean found = false;
    int at = line;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode number) {
        at = number.line;
      } else if (at == line
          && instruction instanceof MethodInsnNode call
          && call.name.equals(reader)
          && ValueFlow.isOurs(call)) {
        if (!flow.isOnlyShown(call)) {
          return false;
        }
        found = true;
      }
    }
    return found;
  }
}
