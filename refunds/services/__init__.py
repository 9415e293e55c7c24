"""Every write, as keyword-only functions. Views, tools and tasks only call these."""
