import io.torchbridge.Torch
import io.torchbridge.junit.TorchAssertions.assertClose
import io.torchbridge.junit.TorchExtension
import io.torchbridge.serving.Predictor
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.extension.ExtendWith

@ExtendWith(TorchExtension::class)
class NetTest {
    @Test
    fun aPredictorAnswersAsTheNetDoes(torch: Torch) {
        val row = floatArrayOf(1f, 2f, 3f, 4f)
        val predictor =
            Predictor.of<FloatArray, Float>(
                ::Net,
                { own, rows -> own.tensor(rows.toTypedArray()) },
                { it.toFloatArray().toList() },
            )
        val answer = predictor.use { it.predict(row) }
        assertClose(torch.tensor(floatArrayOf(answer)), Net(torch).forward(torch.tensor(row)))
    }
}
