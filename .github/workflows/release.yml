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
      - name: Name this repository in both packages, as npm's provenance requires
        run: npm pkg set "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" repository.type=git --workspaces --include-workspace-root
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

  npm:
    needs: files
    # docs/building.md says how to set this up.
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    strategy:
      fail-fast: false
      matrix:
        package: [tile-arcade, tile-arcade-leaderboard]
    steps:
      - uses: actions/setup-node@v5
        with:
          # Publishing without a token needs npm 11.5.1 or later, which comes with this Node.
          node-version: 24
      - name: Publish the release's own tarball
        env:
          GH_TOKEN: ${{ github.token }}
          PACKAGE: ${{ matrix.package }}
        run: |
          tarball="$PACKAGE-${GITHUB_REF_NAME#v}.tgz"
          gh release download "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --pattern "$tarball"
          npm publish "./$tarball"
