"""A host's tensors do not depend on the session's shared memory."""

import sys

import pytest

from harness.commands import compiled, succeed

JAVA = """
import io.torchbridge.*;

public final class Uploader {
  public static Tensor sevens(Torch torch) {
    try (TensorBuffer buffer = TensorBuffer.allocate(torch, DType.UINT8, 2 << 20)) {
      for (var bytes = buffer.bytes(); bytes.hasRemaining(); ) {
        bytes.put((byte) 7);
      }
      return buffer.toTensor();
    }
  }

  public static double sumLater(Tensor x) {
    return x.sum().itemAsync().join();
  }
}
"""
PYTHON = """
import sys, torchbridge
with getattr(torchbridge, sys.argv[1])(sys.argv[2]) as jvm:
    x = jvm.load("Uploader").sevens(jvm.torch)
    assert jvm.load("Uploader").sumLater(x) == 7 * len(x)
print(len(x), x.min().item(), x.max().item())
"""


@pytest.mark.long
@pytest.mark.parametrize("start", ["embed", "start_gateway"])
def test_a_large_upload_outlives_the_session(start, tmp_path):
    source = tmp_path / "Uploader.java"
    source.write_text(JAVA)
    printed = succeed(sys.executable, "-c", PYTHON, start, compiled(source))
    assert printed.split() == ["2097152", "7", "7"]
