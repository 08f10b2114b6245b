"""One module or folder per game; each ends in KIND."""
