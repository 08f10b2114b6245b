"""Files in and out: text in any encoding, tables, puzzle and game records."""
