"""The steady bot: rules of thumb, with everything valued in Fame."""
