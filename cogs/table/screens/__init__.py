"""A view in, a screen out. Nothing here sends anything."""
