package io.torchbridge;

/** A Java constant that goes to Python as the object of a dotted name, such as an enum's member. */
public interface PythonConstant {
  String pythonName();

  default Value asValue(Torch torch) {
    return torch.lookUp(pythonName());
  }
}
