"""The studio: a local page on which people make the same books without writing YAML."""
