"""What the Java for language models calls by name. It joins Hugging Face's own code.

A shared service allows a module here once it allows the packages that `guard/table.py` lists.
"""

import os

# Its libraries would otherwise report each training to the hub.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
