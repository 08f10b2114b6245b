"""Figures: what a kind draws, and how a theme turns it into ink."""
