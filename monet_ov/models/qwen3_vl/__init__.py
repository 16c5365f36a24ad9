"""Dense Qwen3-VL: a tower without windows, whose DeepStack features join the first decoder layers."""
