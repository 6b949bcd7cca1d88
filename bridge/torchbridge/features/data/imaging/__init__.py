"""Decoding images, which needs torchvision."""
