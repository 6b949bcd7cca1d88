package io.torchbridge.transformers;

import java.util.Map;

/** A call of a {@link Tool}, with its arguments by name. */
public record ToolCall(String name, Map<String, ?> arguments) {}
