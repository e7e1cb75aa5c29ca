name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm # Debian, whose packages scripts/need installs
      options: --init --security-opt seccomp=unconfined # TSan and Wine run under setarch -R
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - if: startsWith(github.ref, 'refs/tags/v')
        run: |
          python3 -m pip install --break-system-packages auditwheel patchelf
          make test-install dist test-dist
      - if: startsWith(github.ref, 'refs/tags/v')
        uses: actions/upload-artifact@v4
        with: { name: dist, path: build/dist }

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: dist, path: build/dist }
      - run: make publish
        env: { GH_TOKEN: "${{ github.token }}" }
      - uses: actions/upload-pages-artifact@v3
        with: { path: build/dist }

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions: { pages: write, id-token: write }
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
