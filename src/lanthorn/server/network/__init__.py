"""The server's place on the network: its port, its addresses and the proxy before it, and how it stops."""
