"""Tables and charts, on a page, as a download and in the API."""
