"""Pictures: a view in, PNG bytes out. They are 720 pixels wide, for a phone at half that."""
