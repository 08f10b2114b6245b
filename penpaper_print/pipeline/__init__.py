"""The way through: from a Book to the files on disk."""
