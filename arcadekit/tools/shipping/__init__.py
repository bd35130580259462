"""Parts of `build` and `new`: what a game names, what is private, licences, the icon and so on."""
