package io.torchbridge.transformers;

import java.util.Map;

/**
 * A function that a chat template tells the model of.
 *
 * @param parameters a JSON Schema, as maps and lists
 */
public record Tool(String name, String description, Map<String, ?> parameters) {}
