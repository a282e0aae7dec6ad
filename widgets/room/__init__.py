"""Workshops on screen: a learner's page, the facilitator's console, and the projector."""
