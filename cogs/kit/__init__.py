"""What the cogs share. It is no extension, so loading a cog never runs it twice."""
