"""Illusions of Prestige: its rules, data, notation, pictures and bots."""
