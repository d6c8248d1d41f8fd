"""What every kind of import shares: the upload, the preview with its questions, and the run."""
