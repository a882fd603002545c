"""The browser chat of the demo: its server side. The page itself is in ../static."""
