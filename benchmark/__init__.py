"""Scorepad's speed, measured on loopback. docs/performance.md has the method."""
