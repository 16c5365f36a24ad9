"""Qwen2-VL and Qwen2.5-VL, and so Monet and OpenCUA."""
