"""Installs PyTorch into a virtual environment, for a checkout and for the managed Python.

It runs on a bare Python, so it imports only the standard library and the like of ours.
"""
