"""The manual in `docs/`, served as the Help pages."""
