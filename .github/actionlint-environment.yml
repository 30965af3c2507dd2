# What `npm test` checks the workflows with.
name: actionlint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7
