"""The games. Each is one folder that offers a `Game`; `catalogue` lists them."""
