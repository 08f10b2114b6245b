"""A printer's rules checked against a PDF itself, whoever made it."""
