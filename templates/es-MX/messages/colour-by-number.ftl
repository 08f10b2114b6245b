brown = café
