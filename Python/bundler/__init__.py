"""The steps that turn the built library into the contents of a wheel."""
