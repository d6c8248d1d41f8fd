"""What `torshov serve` runs: web processes, a worker process, and a supervisor over them."""
