"""What goes down the WebSockets, and to whom. `routes/socket.py` reads what comes up them."""
