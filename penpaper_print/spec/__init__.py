"""From a YAML spec to a Book, with the line of every mistake."""
