"""Shopify and WooCommerce: reading their orders, and refunding through them."""
