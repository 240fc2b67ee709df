name: clixdraw
description: Draw a folder of boards, or check that their pictures are up to date
branding:
  icon: grid
  color: blue

inputs:
  source:
    description: The folder that holds the *.clix.json boards
    required: true
  output:
    description: The folder for the pictures
    required: true
  format:
    description: Any of png, svg and gif, as in svg,png
    default: png
  check:
    description: true to write nothing, and fail for a missing or stale picture
    default: "false"
  options:
    description: More options for clixdraw build, apart by spaces, as in --index --style print
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    # -I keeps Python from importing anything out of the checked-out repository.
    # In a container, this Python finds its own library only by LD_LIBRARY_PATH. That is set for
    # these two steps alone, so the rest of the job keeps its environment.
    - id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        libraries="$(dirname "$(dirname "$PYTHON")")/lib"
        export LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -I -m venv "$RUNNER_TEMP/clixdraw"
        bin="$RUNNER_TEMP/clixdraw/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/clixdraw/Scripts"
        "$bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "clixdraw=$bin/clixdraw" >> "$GITHUB_OUTPUT"
        echo "libraries=$LD_LIBRARY_PATH" >> "$GITHUB_OUTPUT"

    # Inputs arrive as variables, so the shell never reads one as code.
    - id: build
      shell: bash
      env:
        CLIXDRAW: ${{ steps.install.outputs.clixdraw }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        SOURCE: ${{ inputs.source }}
        OUTPUT: ${{ inputs.output }}
        FORMAT: ${{ inputs.format }}
        CHECK: ${{ inputs.check }}
        OPTIONS: ${{ inputs.options }}
      run: |
        if [ -z "$SOURCE" ] || [ -z "$OUTPUT" ]; then
          echo "::error::clixdraw needs both a source and an output folder"
          exit 2
        fi
        case "$CHECK" in
          true) OPTIONS="$OPTIONS --check" ;;
          false) ;;
          *) echo "::error::check must be true or false"; exit 2 ;;
        esac
        set -f
        # shellcheck disable=SC2086
        "$CLIXDRAW" build --output "$OUTPUT" --format "$FORMAT" $OPTIONS -- "$SOURCE"
