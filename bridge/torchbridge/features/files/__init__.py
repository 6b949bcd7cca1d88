"""Saving to, and loading from, the files of a client."""
