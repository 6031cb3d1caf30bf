"""The host: command line, settings, client, tables and timers, the store, the languages."""
