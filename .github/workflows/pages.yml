# Publishes the rule site, the table page and ready-made PDFs at this repository's own address.
# Once: under Settings, Pages, set Source to "GitHub Actions". Then run it from the Actions tab.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v5
      - run: python -m pip install .
      # The last site is what tells printkit of cards that have been deleted since.
      - uses: actions/cache@v4
        with:
          path: out
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-
      - run: printkit site --pdfs --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: out/site
      - id: deploy
        uses: actions/deploy-pages@v4
