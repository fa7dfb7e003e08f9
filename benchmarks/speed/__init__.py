"""Measures the speed and memory of CQE server beside two other extractors.

docs/performance.md gives the method. It needs Linux's /proc.
"""
