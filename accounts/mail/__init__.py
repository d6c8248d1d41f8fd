"""People's e-mail addresses, and the mail that goes to them."""
