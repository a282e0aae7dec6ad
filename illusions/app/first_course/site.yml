# Publishes this course on GitHub Pages, where anyone can read it. In the repository's settings:
#   1. Set Pages > Source to GitHub Actions.
#   2. Under Secrets and variables > Actions > Variables, add ILLUSIONS_SOURCE. Its value is where
#      you got Illusions, written as git+https://HOST/OWNER/illusions. It is not on PyPI.
# This has not been run on GitHub.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install Illusions
        env:
          SOURCE: ${{ vars.ILLUSIONS_SOURCE }}
        run: pip install "${SOURCE:?Add the variable ILLUSIONS_SOURCE. The top of this workflow says how.}"
      - run: illusions site "$RUNNER_TEMP/site" --course .
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
