# Builds the archives and Debian packages into dist/. See docs/install.md.
version: 2
project_name: cubist

before:
  hooks:
    - rm -rf .generated
    - env SOURCE_DATE_EPOCH={{ .CommitTimestamp }} go run ./internal/packaging .generated {{ .Version }}

builds:
  - env: [CGO_ENABLED=0]
    # .ci/run compiles the same six targets.
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X cubist/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files:
      - "*.md"
      - docs
      - { src: .generated/completions/*, dst: completions }
      - { src: .generated/man/*, dst: man }

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: Cubist maintainers <maintainers@users.noreply.cubist.example>
    section: games
    priority: optional
    description: |-
      Rubik's cube that lives in the terminal
      Play and solve cubes from 2x2 to 7x7, time every competition event, read and
      find algorithms, and learn a method, on a full screen or from scripts.
    contents:
      - { src: .generated/man/*, dst: /usr/share/man/man1/ }
      - { src: .generated/completions/cubist.bash, dst: /usr/share/bash-completion/completions/cubist }
      - { src: .generated/completions/cubist.fish, dst: /usr/share/fish/vendor_completions.d/cubist.fish }
      - { src: .generated/completions/cubist.zsh, dst: /usr/share/zsh/vendor-completions/_cubist }
      - { src: "./*.md", dst: /usr/share/doc/cubist/ }
      - { src: docs, dst: /usr/share/doc/cubist/docs, type: tree }

# Nothing is published: the files in dist/ are the release.
release:
  disable: true
changelog:
  disable: true
