"""All that differs among Linux, macOS and Windows."""
