"""The page. Its Python runs under Pyodide, and script/ is its JavaScript."""
