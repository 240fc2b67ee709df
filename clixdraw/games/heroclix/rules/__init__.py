"""The rules. Each question gets a finding: its answer, with the evidence."""
