import io.torchbridge.Index.ALL
import io.torchbridge.Index.slice
import io.torchbridge.Module
import io.torchbridge.Tensor
import io.torchbridge.Torch
import io.torchbridge.kotlindsl.*
import io.torchbridge.nn.Linear
import io.torchbridge.optim.SGD
import java.nio.file.Path

class Net(torch: Torch) : Module(torch) {
    private val hidden = register("hidden", Linear(torch, 4, 8))
    private val out = register("out", Linear(torch, 8, 1) { it.bias(false) })

    override fun compute(x: Tensor): Tensor = out.forward(hidden.forward(x).relu()) / 2
}

fun train(torch: Torch): Net {
    val net = Net(torch)
    val sgd = SGD(net.parameters(), 0.1) { it.momentum(0.9) }
    repeat(20) {
        torch.scope().use {
            val x = torch.randn(16, 4)
            val error = net.forward(x)[ALL, 0] - (1 - 2 * x[ALL, -1])
            sgd.zeroGrad()
            (error * error).mean().backward()
            sgd.step()
        }
    }
    return net
}

/** Their twins are in builders.py. */
fun expressions(torch: Torch): List<Tensor> {
    val x = torch.randn(3, 4)
    val whole = torch.arange(-3, 4)
    val three = 3
    val written = x.clone()
    written[0, 1] = three
    written[1] = x[2]
    written[ALL, slice(2, 4)] = 0.5
    written[2, 0] = x[0, 0]
    val gradient: Tensor? = x.grad()
    check(gradient == null)
    return listOf(
        x + x, x + three, 0.1 + x, x - x[0], x - 0.5f, three - x, -x, x * 0.1, three * whole,
        x / x[1], whole / three, 0.7 / x, whole % three, x % 0.3, x % x[0], !whole, written,
        torch.noGrad<Tensor> { x * x },
    )
}

fun main() {
    Torch.start().use { torch ->
        torch.manualSeed(0)
        torch.save(listOf(train(torch).parameters(), expressions(torch)), Path.of("results.pt"))
    }
}
