"""The Bot API's methods, as the sandbox serves them."""
