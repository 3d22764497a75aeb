name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  files:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - name: Check that the tag names the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print "require('./package.json').version")"
      - run: npm run release
      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  site:
    needs: files
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
