"""Models that run without their client: TorchScript, torch.export and ONNX."""
