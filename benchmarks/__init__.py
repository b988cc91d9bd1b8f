"""Measurements. Each module runs with `python -m benchmarks.NAME`, and `python -m benchmarks` runs them all."""
