"""Queueing tasks, waiting for locks and logging requests. It knows nothing of leagues or pages."""
