name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # The image comes with Chrome and Firefox, which the browser tests use. It is pinned because
    # Ubuntu 26.04 has no webkit2gtk-driver: there the package is called webkitgtk-webdriver.
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        node: [20, 22]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb
      - run: npm ci
      - run: npm test
      - run: npm run format:check
      - run: npm run test:journeys
      - run: npm run test:replay
      - run: npm run test:release
      # Without a data folder, this runs the checks that need none, and lists the others as skipped.
      # Every check that downloads a model needs the folder.
      - run: npm run validate
      - run: npm run build
      - uses: actions/upload-pages-artifact@v5
        if: matrix.node == 22
        with:
          path: dist

  # These tests download models, so the deployment does not wait for them.
  models:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        node: [20, 22]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm run test:models

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
