package io.torchbridge;

/** A module of any Python class. */
final class PythonModule extends Module {
  PythonModule(Torch torch, Value module) {
    super(torch, module);
  }
}
