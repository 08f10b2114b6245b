"""Our figures beside their targets and their peers. docs/figures.md gives the method."""
