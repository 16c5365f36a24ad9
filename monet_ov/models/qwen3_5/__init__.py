"""Dense Qwen3.5: Qwen3-VL's tower without DeepStack, before a decoder in which most layers are recurrent."""
