"""One model on several ranks: DDP, FSDP and ZeRO."""
