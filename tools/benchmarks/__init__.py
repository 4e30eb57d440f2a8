"""Measurements behind docs/performance.md and docs/detection.md. Run each as `python -m tools.benchmarks.NAME`."""
