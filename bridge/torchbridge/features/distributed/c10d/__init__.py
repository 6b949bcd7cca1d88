"""What the commands for stores, groups and collectives are made of. c10d is PyTorch's name."""
