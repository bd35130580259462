"""Parts of `build` and `new`: the icon, licences, the examples and a copy of arcadekit."""
