"""Marks the tests of one system's ways, all of which docs/systems.md lists."""

import pytest

from torchbridge.system import IS_PORTABLE

portable_only = pytest.mark.skipif(not IS_PORTABLE, reason="Linux has a way of its own")
not_portable = pytest.mark.skipif(IS_PORTABLE, reason="the portable path has a way of its own")
