"""Senses, memory and decisions for game characters."""
