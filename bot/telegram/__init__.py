"""The wire: the inbox on the way in; delivery, budgets and retries on the way out."""
