"""From views to the frames of the app's socket. `web/static/protocol.js` gives their shapes."""
