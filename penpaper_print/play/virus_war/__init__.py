"""Virus War: its rules and its pictures."""
