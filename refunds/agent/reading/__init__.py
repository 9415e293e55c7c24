"""The reader: a customer's text in, a Reading out. It learns from examples, and uses no database."""
