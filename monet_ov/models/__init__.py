"""One folder for each architecture. Nothing outside knows a patch size, a window or a position scheme."""
