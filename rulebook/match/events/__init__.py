"""What happens during a match, and the SPP that it earns."""
