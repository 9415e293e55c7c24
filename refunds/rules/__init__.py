"""Pure functions over plain values: no database, no clock and no wording."""
