#!/usr/bin/env python
from torshov.cli import main

if __name__ == "__main__":
    main()
