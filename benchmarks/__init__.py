"""Measures arcadekit. Run `python -m benchmarks`; docs/performance.md explains the figures."""
