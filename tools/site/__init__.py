"""The studio as a static site, which runs our Python in the browser through Pyodide."""
