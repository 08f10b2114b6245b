"""Pages and figures painted as PDF, SVG and PNG."""
