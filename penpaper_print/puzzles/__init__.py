"""One module or folder per kind of puzzle; each ends in KIND."""
