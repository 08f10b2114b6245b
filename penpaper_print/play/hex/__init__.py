"""Hex: its rules, its search and its pictures."""
