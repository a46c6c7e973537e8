"""Several worksheets seen together."""
