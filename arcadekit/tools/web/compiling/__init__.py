"""Compiles C to WebAssembly for the browser's Python: the kernel, and pymunk."""
