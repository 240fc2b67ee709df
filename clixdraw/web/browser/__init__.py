"""The part of the engine that runs only in a browser, under Pyodide."""
