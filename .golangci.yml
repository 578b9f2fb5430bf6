version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - nolintlint
    - unconvert
    - unparam
    - usetesting
formatters:
  enable:
    - gofmt
run:
  allow-parallel-runners: true
