"""Files and mail → labelled text."""
