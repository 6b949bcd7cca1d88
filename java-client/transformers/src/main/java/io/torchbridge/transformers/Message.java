package io.torchbridge.transformers;

import io.torchbridge.internal.support.Checks;
import java.util.List;

/**
 * One turn of a chat.
 *
 * @param role such as {@code "user"}
 * @param toolCalls those that an assistant makes in it
 */
public record Message(String role, String content, List<ToolCall> toolCalls) {
  public Message {
    Checks.required("a message's role", role);
    Checks.required("a message's content", content);
    toolCalls = List.copyOf(toolCalls);
  }

  public static Message system(String content) {
    return new Message("system", content, List.of());
  }

  public static Message user(String content) {
    return new Message("user", content, List.of());
  }

  public static Message assistant(String content, ToolCall... toolCalls) {
    return new Message("assistant", content, List.of(toolCalls));
  }

  /** What a call of a tool gave. */
  public static Message tool(String result) {
    return new Message("tool", result, List.of());
  }
}
