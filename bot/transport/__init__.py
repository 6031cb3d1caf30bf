"""How a request reaches Discord: its limits, its deadline and the proxy."""
