"""HTTP and WebSocket. The routes under /api are public; those under /internal are the page's own, and may change."""
