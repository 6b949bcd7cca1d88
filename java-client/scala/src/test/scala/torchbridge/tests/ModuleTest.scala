package torchbridge.tests

import io.torchbridge.{Args, Module, Torch, Value}
import io.torchbridge.nn.{Conv3d, Linear}
import io.torchbridge.optim.Optimizer
import io.torchbridge.scaladsl._
import org.junit.jupiter.api.Assertions._
import org.junit.jupiter.api.Test

class ModuleTest extends SessionTest {

  /** Compares every plain attribute, at every depth. */
  private def checkLayers(pairs: (String, Module)*): Unit = for ((text, layer) <- pairs) {
    def describe(module: String) = python(
      s"""repr([(type(m), list(m.state_dict()), {k: [v, v] if k == 'dilation' and type(v) is int else list(v) if type(v) is tuple else v
         |  for k, v in vars(m).items() if k[0] != '_'}) for m in $module.modules()])""".stripMargin,
      "layer" -> layer
    ).asString().replaceAll("\\[(\\d+), \\1\\]", "$1")
    assertEquals(describe(s"torch.nn.$text"), describe("layer"), text)
  }

  @Test def argumentsLeftOutKeepPyTorchsDefaults(): Unit = checkLayers(
    "Linear(2, 3)" -> torch.layers.Linear(2, 3),
    "Conv2d(2, 4, 3)" -> torch.layers.Conv2d(2, 4, 3),
    "Dropout()" -> torch.layers.Dropout(),
    "Dropout()" -> torch.layers.Dropout(p = Option.empty[Double]),
    "Dropout(0.2)" -> torch.layers.Dropout(p = Some(0.2)),
    "Sequential(torch.nn.ReLU(), torch.nn.Flatten())" ->
      torch.layers.Sequential(torch.layers.ReLU(), torch.layers.Flatten())
  )

  @Test def everyArgumentOfALayerReachesPyTorch(): Unit = checkLayers(
    "Linear(2, 3, False)" -> torch.layers.Linear(2, 3, bias = false),
    "Embedding(5, 3, 1, 2.0, sparse=True)" -> torch.layers.Embedding(5, 3, 1, 2, true),
    "Conv1d(2, 4, 5, 3, 4, 6, 2, False, 'reflect')" -> torch.layers
      .Conv1d(2, 4, 5, 3, 4, 6, 2, false, "reflect"),
    "Conv2d(2, 4, (3, 5), 3, (4, 1), 6, 2, False, 'reflect')" ->
      torch.layers.Conv2d(2, 4, (3, 5), 3, (4, 1), 6L, 2, false, "reflect"),
    "MaxPool2d(5, (3, 1), 2, 4, ceil_mode=True)" -> torch.layers.MaxPool2d(5, (3, 1), 2, 4, true),
    "AvgPool2d(5, 3, 2, True, False)" -> torch.layers.AvgPool2d(5, 3, 2, true, false),
    "BatchNorm1d(2, 0.5, 0.25, False, False)" -> torch.layers.BatchNorm1d(2, 0.5, 0.25f, false,
      false),
    "BatchNorm2d(2, 0.5, 0.25, False, False)" -> torch.layers.BatchNorm2d(2, 0.5, 0.25, false,
      false),
    "LayerNorm(2, 0.5, False)" -> torch.layers.LayerNorm(2, 0.5, false),
    "LayerNorm(2, bias=False)" -> torch.layers.LayerNorm(2, bias = false),
    "Dropout(0.25, True)" -> torch.layers.Dropout(0.25, true),
    "Flatten(0, 2)" -> torch.layers.Flatten(0, 2),
    "ReLU(True)" -> torch.layers.ReLU(true),
    "GELU('tanh')" -> torch.layers.GELU("tanh"),
    "LSTM(2, 3, 4, False, True, 0.5, True)" -> torch.layers.LSTM(2, 3, 4, false, true, 0.5, true),
    "GRU(2, 3, 4, False, True, 0.5, True)" -> torch.layers.GRU(2, 3, 4, false, true, 0.5, true),
    "MultiheadAttention(4, 2, 0.5, False, kdim=3, vdim=5, batch_first=True)" ->
      torch.layers.MultiheadAttention(4, 2, 0.5, false, 3, 5, true),
    "TransformerEncoderLayer(4, 2, 8, 0.5, 'gelu', 0.25, True, True, False)" ->
      torch.layers.TransformerEncoderLayer(4, 2, 8, 0.5, "gelu", 0.25, true, true, false),
    "CrossEntropyLoss(torch.ones(2), ignore_index=3, reduction='sum', label_smoothing=0.5)" ->
      torch.layers.CrossEntropyLoss(torch.ones(2), 3, "sum", 0.5),
    "BCEWithLogitsLoss(torch.ones(2), reduction='sum', pos_weight=torch.ones(2))" ->
      torch.layers.BCEWithLogitsLoss(torch.ones(2), "sum", torch.ones(2)),
    "MSELoss(reduction='none')" -> torch.layers.MSELoss("none")
  )

  @Test def theJavaConstructorsTakeNamedArgumentsAndOptions(): Unit = checkLayers(
    "Linear(2, 3, False)" -> new Linear(torch, outFeatures = 3, inFeatures = 2, bias = false),
    "Conv3d(2, 4, 3, groups=2, bias=False)" -> new Conv3d(torch, 2, 4, 3, _.groups(2).bias(false))
  )

  @Test def everyArgumentOfAnOptimizerReachesPyTorch(): Unit = {
    val p = torch.layers.Linear(1, 1).params
    val adam = "0.5, (0.25, 0.75), 0.125, 2.0, True, maximize=True, fused=True"
    val pairs = Seq[(String, Optimizer)](
      "SGD(p)" -> torch.optim.SGD(p),
      "SGD(p, 0.5, 0.25, 0.125, 2.0, maximize=True, fused=True)" ->
        torch.optim.SGD(p, 0.5, 0.25, 0.125, 2, maximize = true, fused = true),
      "SGD(p, momentum=0.5, nesterov=True)" -> torch.optim.SGD(p, momentum = 0.5, nesterov = true),
      s"Adam(p, $adam)" -> torch.optim.Adam(p, 0.5, (0.25, 0.75), 0.125, 2, true, true, true),
      s"AdamW(p, $adam)" -> torch.optim.AdamW(p, 0.5, (0.25, 0.75), 0.125, 2, true, true, true),
      "RMSprop(p, 0.5, 0.25, 0.125, 2.0, 0.75, True, maximize=True)" ->
        torch.optim.RMSprop(p, 0.5, 0.25, 0.125, 2, 0.75, true, true)
    )
    for ((text, optimizer) <- pairs) {
      def describe(which: String) =
        python(s"repr($which)", "p" -> p, "made" -> optimizer)
          .asString()
          .replace('[', '(')
          .replace(']', ')')
      assertEquals(describe(s"torch.optim.$text"), describe("made"))
    }
  }

  @Test def aStateKeepsItsModulesVersions(): Unit = {
    def observer(eps: Double) =
      torch.call("torch.ao.quantization.MinMaxObserver", Args.of().kw("eps", eps)).module()
    val (state, direct, wrapped) = (observer(0.125).state, observer(0.5), observer(0.5))
    direct.loadStateDict(state.updated("min_val", torch.tensor(1f)))
    wrapped.loadStateDict(valueOf(state))
    for (loaded <- Seq(direct, wrapped)) assertEquals(0.125, loaded.attr("eps").asDouble())
  }

  @Test def membersAreScalaCollectionsInPyTorchsOrder(): Unit = {
    def make() = torch.layers.Sequential(Seq.fill(3)(torch.layers.Linear(2, 2)): _*)
    val (first, second) = (make(), make())
    val names = for (layer <- 0 to 2; kind <- Seq("weight", "bias")) yield s"$layer.$kind"
    assertEquals(names, first.namedParams.keys.toSeq)
    assertEquals(names, first.state.keys.toSeq)
    second.loadStateDict(first.state)
    assertSameTensor(first(torch.ones(2)), second(torch.ones(2)))

    var elements = 0L
    for (parameter <- first.parameters() if parameter.dim() == 2) elements += parameter.numel()
    for (layer <- first) elements += layer.params.size
    assertEquals(3 * 4 + 3 * 2L, elements)
  }

  @Test def scalaDataGoesToPythonAndBack(): Unit = {
    val data = Map("sizes" -> Vector(1, 2), "pair" -> (("a", None)), "rate" -> Some(0.5))
    assertEquals(
      "{'sizes': [1, 2], 'pair': ('a', None), 'rate': 0.5}",
      torch.call("builtins.repr", argsOf(data)).asString()
    )
    val back = torch.call("builtins.dict", argsOf(data).kwargs("more" -> Array(Seq(3))))
    assertEquals(Seq("sizes", "pair", "rate", "more"), back.toMap.keys.toSeq)
    assertEquals(Seq(Some("a"), None), back("pair").toSeq.map(_.toOption.map(_.asString())))
    assertEquals(3L, back("more")(0)(-1).asLong())
    assertRefused("argument 'ids' is a scala.collection")(argsOf().kwargs("ids" -> Set(1)))
  }

  @Test def aScalaModuleTakesKeywordsAndReturnsAMap(): Unit = {
    val result = new ModuleTest.Scaled(torch).apply(argsOf(torch.ones(2)).kwargs("by" -> 3))
    assertEquals(Seq(3f, 3f), result("scaled").tensor().toSeq[Float])
  }
}

object ModuleTest {
  final class Scaled(session: Torch) extends Module(session) {
    override protected def compute(args: Args): Value =
      valueOf(Map("scaled" -> args.get(0).tensor() * args.get("by").asLong()))
  }
}
