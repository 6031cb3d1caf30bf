# The quick checks, with the clone's own tools. CONTRIBUTING.md says how to turn them on.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .uv/bin/uv run ruff check --fix
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .uv/bin/uv run ruff format
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .uv/bin/uv run mypy
        language: system
        types_or: [python, toml]
        pass_filenames: false
      - id: lint-imports
        name: lint-imports
        entry: .uv/bin/uv run lint-imports
        language: system
        types_or: [python, toml]
        pass_filenames: false
      - id: deptry
        name: deptry
        entry: .uv/bin/uv run deptry .
        language: system
        types_or: [python, toml]
        pass_filenames: false
