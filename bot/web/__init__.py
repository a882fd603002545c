"""The Mini App: its page, and the socket through which it plays."""
