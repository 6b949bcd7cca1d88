"""What a client's data loaders need of PyTorch."""
