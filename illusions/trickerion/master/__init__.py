"""The master bot: of its choices, it takes the one whose forecast ends with the most Fame."""
