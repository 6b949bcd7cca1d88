"""Builds the Java client with Maven, and puts its jars in the wheel."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JarHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install finds the jar that `make setup` builds in the checkout.
        if version == "editable":
            return
        maven = shutil.which("mvn")
        if maven is None:
            self.app.abort(
                "Building torchbridge needs Maven and a JDK 17 or newer, and mvn is not on the "
                "PATH. Install them, or install a wheel that was built elsewhere."
            )
            return
        client = Path(self.root, "java-client")
        build = [maven, "-B", "-q", "package", "-Dmaven.test.skip"]
        if subprocess.run(build, cwd=client, check=False).returncode != 0:
            self.app.abort("Maven could not build the Java client, which needs a JDK 17 or newer.")
        for module in ("core", "torchvision", "torchmetrics", "transformers"):
            name = "torchbridge.jar" if module == "core" else f"torchbridge-{module}.jar"
            jar = client / module / "target" / name
            build_data["force_include"][str(jar)] = f"torchbridge/{name}"
