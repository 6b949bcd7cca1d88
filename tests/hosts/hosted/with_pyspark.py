"""PySpark's own gateway. `make test-pyspark` runs this."""

import os
import sys

from harness.commands import JAVAC, ROOT, succeed
from harness.pages import blocks, claimed_output
from torchbridge.hosts.jvm import client_class_path

MORE = """
assert spark.sparkContext._gateway.gateway_parameters.auth_token
with torchbridge.attach(spark.sparkContext._gateway) as jvm:
    frame = jvm.load("java.util.Objects").requireNonNull(spark.range(7)._jdf)
    assert frame.count() == 7
    # PySpark has a SIGINT handler of its own.
    import os, signal
    hook = model.register_forward_hook(lambda *_: os.kill(os.getpid(), signal.SIGINT))
    try:
        jvm.load("Trainer").fit(model, x, x, 2**31 - 1)
    except KeyboardInterrupt:
        hook.remove()
    assert jvm.load("Trainer").fit(model, x, x, 200) < 1e-6
"""


def test_the_manuals_example_trains_in_pysparks_driver(tmp_path):
    (tmp_path / "Trainer.java").write_text(blocks("jpype.md", "java")[0])
    succeed(JAVAC, "-cp", client_class_path(), "-d", "classes", "Trainer.java", cwd=tmp_path)
    example = blocks("py4j.md", "python")[1]
    printed = succeed(
        *[sys.executable, "-c", example + MORE],
        cwd=tmp_path,
        PYTHONPATH=os.pathsep.join([os.environ["PYSPARK_FOLDER"], str(ROOT / "bridge")]),
        PYSPARK_PYTHON=sys.executable,
        SPARK_HOME=f"{os.environ['PYSPARK_FOLDER']}/pyspark",
        SPARK_LOCAL_IP="127.0.0.1",
    )
    assert printed == claimed_output(example)
