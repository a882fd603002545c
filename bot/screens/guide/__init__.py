"""The screens through which the bot teaches itself: the welcome, help, the rules and the settings."""
