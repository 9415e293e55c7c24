"""What leaves by e-mail or webhook, and notices to staff of what is broken."""
