"""Pillow has no build for the browser on PyPI. This stands in for the little of it that we use."""
