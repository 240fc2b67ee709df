- id: clixdraw-check
  name: clixdraw check
  description: Fail if a changed board has a fault, or a ruling differs from its "expect".
  language: python
  entry: clixdraw check
  args: [--]
  files: (?i)\.clix\.json$

- id: clixdraw-build
  name: clixdraw build
  description: Redraw the pictures that have changed. Its args are those of clixdraw build.
  language: python
  entry: clixdraw build
  args: [., --output, .]
  # Any file may be a board's map, style or image.
  always_run: true
  pass_filenames: false
