"""`arcadekit relay`: the relay of arcadekit.online, on real sockets."""
