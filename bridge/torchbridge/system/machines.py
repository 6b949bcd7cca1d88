"""Which of PyTorch's builds a machine can run. It runs on a bare Python."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

_ELSEWHERE = "run `torchbridge serve` on another machine and reach it with Torch.connect"
_OLDEST_GLIBC = (2, 28)


@dataclass(frozen=True)
class Machine:
    """As this Python sees it."""

    system: str
    processor: str
    bits: int
    # Empty where the C library is another.
    glibc: str = ""
    # An Intel program on Apple silicon.
    translated: bool = False

    @staticmethod
    def here() -> "Machine":
        system, processor = platform.system(), platform.machine()
        library, version = platform.libc_ver() if system == "Linux" else ("", "")
        return Machine(
            system,
            processor,
            64 if sys.maxsize > 2**32 else 32,
            version if library == "glibc" else "",
            system == "Darwin" and processor == "x86_64" and _is_translated(),
        )

    def refusal(self) -> str | None:
        """Why PyTorch cannot run, and the way out."""
        if self.bits != 64:
            return (
                "this Python is 32-bit, and PyTorch has only 64-bit builds. Use a 64-bit Python on "
                f"a 64-bit system, or {_ELSEWHERE}."
            )
        if self.translated:
            return (
                "this Python is an Intel program under Rosetta, and PyTorch has no build for it. "
                "Use a Python for Apple silicon."
            )
        if self.system == "Darwin" and self.processor == "x86_64":
            return (
                "this is an Intel Mac, and PyTorch has no recent build for it. Use a Linux "
                f"container, or {_ELSEWHERE}."
            )
        if self.system == "Linux" and _numbers(self.glibc) < _OLDEST_GLIBC:
            found = f"glibc {self.glibc}" if self.glibc else "another C library, as Alpine does"
            return (
                f"PyTorch needs glibc 2.28 or newer, and this system has {found}. Use a recent "
                f"Debian, Ubuntu or Red Hat, or {_ELSEWHERE}."
            )
        return None


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def _is_translated() -> bool:
    command = ["/usr/sbin/sysctl", "-n", "sysctl.proc_translated"]
    return subprocess.run(command, capture_output=True, check=False).stdout.strip() == b"1"


def would_another_python_do_better() -> bool:
    machine = Machine.here()
    # What the Store's Python writes under AppData lands in a private copy, which Java cannot see.
    from_store = "WindowsApps" in Path(sys.base_prefix).parts
    # MSYS2's and Cygwin's take no Windows wheels.
    foreign = sysconfig.get_platform().startswith(("mingw", "msys", "cygwin"))
    return machine.bits != 64 or machine.translated or from_store or foreign


def ordinary_build_has_cuda() -> bool:
    """Elsewhere the ordinary build is the small one."""
    return sys.platform == "linux"


def has_nvidia_gpu() -> bool:
    """In doubt it says yes, since the CUDA build runs without one too. WSL has the last."""
    signs = ("/dev/nvidiactl", "/usr/lib/wsl/lib/nvidia-smi")
    return shutil.which("nvidia-smi") is not None or any(Path(sign).exists() for sign in signs)
