#!/usr/bin/env bash
# Installs Tamada outside the checkout, as a user would, checks the example game against it, and has its
# practice table play a game.
# From `npm pack`'s tarball, or with --git from the last commit, by a git URL.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$checkout"

# Where better-sqlite3 cannot download its binary, it compiles for minutes: offer it the checkout's.
addon=node_modules/better-sqlite3
if [ -f $addon/build/Release/better_sqlite3.node ]; then
  name=$(node -p "\`better-sqlite3-v\${require('./$addon/package.json').version}-node-v\${process.versions.modules}-\${process.platform}-\${process.arch}.tar.gz\`")
  mkdir "$scratch/prebuilds"
  tar -czf "$scratch/prebuilds/$name" -C $addon build/Release/better_sqlite3.node
  export npm_config_better_sqlite3_local_prebuilds=$scratch/prebuilds
fi

case "${1:-}" in
--git) source=(--install-links "git+file://$checkout") ;;
"")
  npm pack --silent --pack-destination "$scratch" >/dev/null
  source=("$scratch"/tamada-*.tgz)
  ;;
*) echo "Usage: $0 [--git]" >&2 && exit 2 ;;
esac

mkdir "$scratch/home"
cd "$scratch/home"
npm install --global --prefix "$scratch/prefix" --prefer-offline --no-audit --no-fund --loglevel error "${source[@]}"

# The example is a project of its own, with the installed package in its node_modules.
installed=$scratch/prefix/lib/node_modules/tamada
cp -r "$installed/examples" "$scratch/game"
(
  cd "$scratch/game"
  mkdir node_modules && ln -s "$installed" node_modules/tamada
  echo '{ "type": "module" }' >package.json
  "$checkout/node_modules/.bin/tsc" --strict --module nodenext --rewriteRelativeImportExtensions --outDir out \
    --typeRoots "$checkout/node_modules/@types" --types node poisoned-cup.test.ts
  node --test out/poisoned-cup.test.js
)

node "$checkout/scripts/play-installed.js" "$scratch/prefix/bin/tamada"
