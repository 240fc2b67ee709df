"""The house rules for bystanders and hostages."""
