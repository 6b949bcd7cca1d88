"""Writes typed Java for any Python library, on the public API alone."""
