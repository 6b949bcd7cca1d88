"""Checkpoints of a whole training run, on the workers' disk."""
