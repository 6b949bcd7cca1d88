"""Writes the Scala constructors of the common layers and optimizers, with default arguments."""

from torchbridge.codegen import classes, java_source, model, names
from torchbridge.codegen.classes import PythonClass
from torchbridge.codegen.model import Parameter

_CONVOLUTION = "stride padding dilation groups bias padding_mode"
_BATCH_NORM = "eps momentum affine track_running_stats"
_RECURRENT = "num_layers bias batch_first dropout bidirectional"
_ADAM = "lr betas eps weight_decay amsgrad maximize fused"
# The options that each takes after its required arguments. Programs count on this order.
_LAYERS = {
    "Linear": "bias",
    "Embedding": "padding_idx max_norm sparse",
    **dict.fromkeys(("Conv1d", "Conv2d"), _CONVOLUTION),
    "MaxPool2d": "stride padding dilation ceil_mode",
    "AvgPool2d": "stride padding ceil_mode count_include_pad",
    **dict.fromkeys(("BatchNorm1d", "BatchNorm2d"), _BATCH_NORM),
    "LayerNorm": "eps elementwise_affine bias",
    "Dropout": "p inplace",
    "Flatten": "start_dim end_dim",
    "ReLU": "inplace",
    "GELU": "approximate",
    **dict.fromkeys(("LSTM", "GRU"), _RECURRENT),
    "MultiheadAttention": "dropout bias kdim vdim batch_first",
    "TransformerEncoderLayer": (
        "dim_feedforward dropout activation layer_norm_eps batch_first norm_first bias"
    ),
    "CrossEntropyLoss": "weight ignore_index reduction label_smoothing",
    "BCEWithLogitsLoss": "weight reduction pos_weight",
    "MSELoss": "reduction",
}
_OPTIMIZERS = {
    "SGD": "lr momentum dampening weight_decay nesterov maximize fused",
    **dict.fromkeys(("Adam", "AdamW"), _ADAM),
    "RMSprop": "lr alpha eps weight_decay momentum centered maximize",
}
_TYPES = {"double[]": "(Double, Double)", "Collection<Tensor>": "java.util.Collection[Tensor]"}
# What the Java option gets for a Scala `value` of these types.
_SPREAD = {"Extent": "value.sizes: _*", "(Double, Double)": "value._1, value._2"}
_FILE = """{header}
package io.torchbridge.scaladsl

import io.torchbridge.{{{imports}}}
import io.torchbridge.scaladsl.OrDefault.Default
import java.util.function.Consumer

/** The common classes of `io.torchbridge.{package}`, with common options as default arguments.
  * That package has every class and every option.
  */
final class {head} {{
{members}}}
"""


def scala_files() -> dict[str, str]:
    """Returns each file's text by the name of its class."""
    layers = [
        "  def Sequential(layers: Module*): nn.Sequential = new nn.Sequential(torch, layers: _*)\n",
        *(_method("nn", one, _LAYERS) for one in classes.layers() if one.name in _LAYERS),
    ]
    optimizers = [
        _method("optim", one, _OPTIMIZERS)
        for one in classes.optimizers()
        if one.name in _OPTIMIZERS
    ]
    return {
        name: _FILE.format(
            header=java_source.header(),
            imports=f"{package}, {imports}",
            package=package,
            head=f"{name} private[scaladsl] ({fields})",
            members="\n".join(members),
        )
        for name, fields, package, imports, members in (
            ("Layers", "torch: Torch", "nn", "Module, Tensor, Torch", layers),
            ("Optimizers", "", "optim", "Tensor", optimizers),
        )
    }


def _method(package: str, made: PythonClass, table: dict[str, str]) -> str:
    parameters = {one.name: one for one in made.constructor.parameters}
    required = [one for one in parameters.values() if not one.is_optional]
    declared, settings, passed = [], [], ["torch"] if package == "nn" else []
    for one in (*required, *(parameters[option] for option in table[made.name].split())):
        name, kind = names.variable_name(one.name), _type(made, one)
        if one.is_optional:
            declared.append(f"{name}: OrDefault[{kind}] = Default")
            settings.append(
                f"      {name}.foreach(value => o.{name}({_SPREAD.get(kind, 'value')}))\n"
            )
        else:
            declared.append(f"{name}: {kind}")
            passed.append(f"{name}.sizes" if kind == "Extent" else name)
    java, listed = f"{package}.{made.name}", ",\n      ".join(declared)
    return (
        f"  def {made.name}(\n      {listed}\n  ): {java} = {{\n"
        f"    val options: Consumer[{java}.Options] = {{ o =>\n{''.join(settings)}    }}\n"
        f"    new {java}({', '.join(passed)}, options)\n  }}\n"
    )


def _type(made: PythonClass, parameter: Parameter) -> str:
    """A default argument cannot be overloaded, so it has the first of Java's types."""
    if made.name.endswith("2d") and model.LONG_TUPLE in parameter.types:
        return "Extent"
    java = parameter.types[0].name
    return _TYPES.get(java) or java.capitalize()
