#!/usr/bin/env python
from support_ui.cli import main

if __name__ == "__main__":
    main()
