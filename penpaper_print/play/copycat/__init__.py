"""Copycat: its rules, its solver and its pictures."""
