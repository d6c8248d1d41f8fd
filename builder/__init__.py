"""The roster builder that needs no league and no account, and the pages of tournaments' rules packs."""
