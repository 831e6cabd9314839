"""One small adapter for each part beside the screen. Every part is optional."""
