"""Results in a spreadsheet, laid out as commissioners keep them."""
