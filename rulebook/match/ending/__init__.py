"""How a match ends: its result, its MVPs and a shoot-out."""
