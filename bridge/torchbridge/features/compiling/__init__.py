"""torch.compile, for modules and whole steps."""
