"""Messages, images and video to token ids, patches, windows and positions."""
