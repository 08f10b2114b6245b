"""Dots: its rules, its records and its pictures."""
