name: Check levels with Hangtime
description: Annotates the goals, coins and ledges that a change puts out of reach, and what fixes it.

inputs:
  levels:
    description: Paths, patterns such as levels/**/*.tmx or *.tscn, or shipped packs, one on each line.
    required: true
  baseline:
    description: >-
      A file from `hangtime check --write-baseline`. With one, the check fails only if something is
      lost. Without one, every level must be beatable.
    default: ''
  config:
    description: The tuning file. Without one, each level's own or else the shipped one is used.
    default: ''
  godot-version:
    description: >-
      For Godot scenes, the release to install, such as 4.6.3. Without one, the Godot that the
      variable GODOT names, or that is on the PATH, is used.
    default: ''
  options:
    description: Further options of `hangtime check`, separated by spaces.
    default: --explain
  max-seconds:
    description: The time limit for each level.
    default: '60'
  maps:
    description: The folder for an SVG of each level, to upload as an artifact.
    default: hangtime-maps

runs:
  using: composite
  steps:
    - name: Build Hangtime
      shell: bash
      run: '"$GITHUB_ACTION_PATH/build" "$RUNNER_TEMP/hangtime"'
    # The inputs go by the environment, so that nothing in them is run as a command.
    - name: Install Godot
      if: inputs.godot-version != ''
      shell: bash
      env:
        GODOT_VERSION: ${{ inputs.godot-version }}
      run: '"$GITHUB_ACTION_PATH/install-godot" "$RUNNER_TEMP/godot"'
    - name: Check the levels
      shell: bash
      env:
        LEVELS: ${{ inputs.levels }}
        BASELINE: ${{ inputs.baseline }}
        CONFIG: ${{ inputs.config }}
        OPTIONS: ${{ inputs.options }}
        MAX_SECONDS: ${{ inputs.max-seconds }}
        MAPS: ${{ inputs.maps }}
      run: '"$GITHUB_ACTION_PATH/check" "$RUNNER_TEMP/hangtime/hangtime"'
