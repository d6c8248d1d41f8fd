"""Getting a notice out of the site: by e-mail, to Discord, or to a signed webhook."""
