"""Skills and characteristics that players gain."""
