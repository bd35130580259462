"""Before a build is handed over, it plays every mode with its view, to show that it is whole.

`runs` records from the maker's own files and judges the outcome. `playing` runs inside the build.
"""
