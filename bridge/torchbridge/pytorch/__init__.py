"""What we need of PyTorch that is private there, or differs between its releases or devices."""
