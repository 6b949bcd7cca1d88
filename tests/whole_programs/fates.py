"""How Job.java's rank dies: its JVM and its worker are both killed, as with a lost machine."""

import os
import signal


def kill_now(jvm):
    os.kill(jvm, signal.SIGKILL)
    os.kill(os.getpid(), signal.SIGKILL)


def kill_in_next_save(jvm):
    """Half of the rank's first file reaches the disk."""

    def tear(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
        kill_now(jvm)

    os.fsync = tear
