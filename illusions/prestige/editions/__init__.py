"""Editions: the props on the cards, and the illusions with their effects."""
