name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install Redis and the libraries that Cypress needs
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends redis-server xvfb xauth \
            libgtk-3-0t64 libgbm1 libnss3 libxss1 libasound2t64 libxtst6 libnotify4
      - run: npm test
      - run: npm run test:firefox
      - run: npm run test:editor
      - run: npm run test:deploy
      - run: npm run test:coverage
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports/
