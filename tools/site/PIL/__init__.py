"""Pillow has no build for the browser on PyPI. This stands in for the little of it that we use.

PDFium decodes JPEGs and applies colour profiles, and ../pixels/ has the loops over pixels. A canvas would not do: it
decodes only asynchronously, scales differently in each browser, and in private windows adds noise to what is read.
"""
