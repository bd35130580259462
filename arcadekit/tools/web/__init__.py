"""`arcadekit build --web` and `arcadekit serve`. Node runs what is in inside/."""
