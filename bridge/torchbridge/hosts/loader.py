"""The process that loads PyTorch, and then becomes a worker or forks them."""

import functools
import gc
import sys
from pathlib import Path

from torchbridge.system import venvs, workers
from torchbridge.system.starters import Run


def _load(is_shared: bool) -> Run | str:
    # Collections would take a tenth of the imports' time, and find next to nothing.
    gc.disable()
    try:
        from torchbridge.hosts.worker_process import run
        from torchbridge.pytorch import compiler

        if is_shared:
            # The first optimizer imports it. A private service may never need it.
            compiler.import_dynamo()
    except Exception as error:
        advice = f"Install it with `{venvs.pip_install('torch')}`"
        return f"{sys.executable} cannot load PyTorch ({error}). {advice}"
    # Keeps the collectors of forked workers off these pages, so that they stay shared.
    gc.freeze()
    gc.enable()
    if not is_shared:
        # Last, so that a program's own classes are found and shadow no library.
        sys.path.append(str(Path.cwd()))
    return run


if __name__ == "__main__":
    workers.main(sys.argv[2:], functools.partial(_load, sys.argv[1] == "shared"))
