"""Reads tables with pyarrow, which is optional."""
