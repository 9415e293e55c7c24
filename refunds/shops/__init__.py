"""Shopify and WooCommerce: what their orders mean, whether they come from a file or from the live shop."""
