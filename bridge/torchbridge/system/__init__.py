"""All that differs among Linux, macOS and Windows.

Linux has ways of its own, which are faster. The others take the portable path, as Linux can too.
"""

import os
import sys

IS_PORTABLE = sys.platform != "linux" or os.environ.get("TORCHBRIDGE_PORTABLE", "") not in ("", "0")
