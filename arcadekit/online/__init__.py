"""Playing together through a relay. It is given the time and the bytes, and opens no socket."""
