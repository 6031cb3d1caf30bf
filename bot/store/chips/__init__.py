"""Accounts, the ledger, goals, leaderboards and the audit."""
