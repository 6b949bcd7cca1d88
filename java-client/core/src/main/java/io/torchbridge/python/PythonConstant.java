package io.torchbridge.python;

import io.torchbridge.Torch;
import io.torchbridge.Value;

/** A Java constant that stands for a Python one, such as an enum's member. */
public interface PythonConstant {
  /** Its dotted name. */
  String pythonName();

  default Value asValue(Torch torch) {
    return torch.lookUp(pythonName());
  }
}
