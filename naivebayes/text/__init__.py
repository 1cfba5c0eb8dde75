"""Text → tokens → weights."""
