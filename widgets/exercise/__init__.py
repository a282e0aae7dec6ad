"""One exercise or example on screen. A game subclasses its form."""
