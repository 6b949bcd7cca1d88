package io.torchbridge.internal.commands;

import io.torchbridge.internal.support.Checks;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a program's own record. It is the client's one use of reflection, and picks no code. */
final class Records {
  private Records() {}

  static Map<String, Object> components(Object name, Record record) {
    Map<String, Object> components = new LinkedHashMap<>();
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        components.put(component.getName(), accessor.invoke(record));
      } catch (InaccessibleObjectException | ReflectiveOperationException e) {
        Throwable cause = e.getCause() != null ? e.getCause() : e;
        throw Checks.invalid(name + " holds a record that cannot be read: " + cause);
      }
    }
    return components;
  }
}
