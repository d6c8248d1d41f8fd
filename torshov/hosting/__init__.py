"""What the host of a site deals with: its environment, its health and its backups."""
