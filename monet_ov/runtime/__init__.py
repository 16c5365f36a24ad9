"""Compiles and calls the graphs. All that differs between CPU, GPU and NPU is here."""
