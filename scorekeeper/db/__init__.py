"""The database as plumbing: connections, transactions, migrations and backups."""
