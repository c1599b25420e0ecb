#!/usr/bin/env bash
# Installs Tamada outside the checkout with the commands of docs/setup.md, from each source under each npm, and has
# each installation play a game. Then it checks the example game against one of them.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$checkout"

# npm 12 warns that it wants Node 22 or later, and installs under Node 20 all the same.
npms=(10.9.11 12.2.3)
export npm_config_prefer_offline=true npm_config_audit=false npm_config_fund=false npm_config_loglevel=warn

# Where better-sqlite3 cannot download its binary, it compiles for minutes: offer it the checkout's.
addon=node_modules/better-sqlite3
name=$(node -p "\`better-sqlite3-v\${require('./$addon/package.json').version}-node-v\${process.versions.modules}-\${process.platform}-\${process.arch}.tar.gz\`")
mkdir "$scratch/prebuilds"
tar -czf "$scratch/prebuilds/$name" -C $addon build/Release/better_sqlite3.node
export npm_config_better_sqlite3_local_prebuilds=$scratch/prebuilds

# A repository of the files as they are now, committed or not.
git init --quiet "$scratch/repository"
commit=(git --git-dir "$scratch/repository/.git" --work-tree "$checkout" -c user.name=check -c user.email=check@localhost)
"${commit[@]}" add --all
"${commit[@]}" commit --quiet --no-gpg-sign --message 'To install'

# The first block of commands under a heading of the manual.
commands_under() {
  awk -v heading="### $1" '$0 == heading { found = 1 } found && /^```$/ { exit } inside; found && /^```sh$/ { inside = 1 }' \
    "$checkout/docs/setup.md" | sed "s|git+URL|git+file://$scratch/repository|" | grep .
}

install_and_play() {
  local version=$1 source=$2 home=$scratch/$1-${2// /-} install practice
  install=$(commands_under "From a $source")
  practice=$(commands_under 'Try it')
  export npm_config_prefix=$home/prefix PATH=$home/prefix/bin:$scratch/npm-$version/node_modules/.bin:$PATH
  [ "$(npm --version)" = "$version" ]
  mkdir -p "$home/install" "$home/play"
  cd "$home/install"
  if [ "$source" = tarball ]; then
    git clone --quiet "$scratch/repository" .
    ln -s "$checkout/node_modules" node_modules
  fi
  bash -ec "$install"
  cd "$home/play"
  rm -rf "$home/install"
  [ "$(command -v tamada)" = "$home/prefix/bin/tamada" ]
  node "$checkout/scripts/play-installed.js" "$practice"
}

declare -A jobs
for version in "${npms[@]}"; do
  npm install --prefix "$scratch/npm-$version" --loglevel error "npm@$version" >/dev/null
  for source in 'git URL' tarball; do
    install_and_play "$version" "$source" >"$scratch/npm $version, from a $source" 2>&1 &
    jobs["npm $version, from a $source"]=$!
  done
done
failed=0
for job in "${!jobs[@]}"; do
  if wait "${jobs[$job]}"; then
    echo "$job: $(tail -n 1 "$scratch/$job")"
  else
    echo "$job: FAILED" && cat "$scratch/$job"
    failed=1
  fi
done
[ $failed = 0 ]

# The example is a project of its own, with the installed package in its node_modules.
installed=$scratch/${npms[0]}-tarball/prefix/lib/node_modules/tamada
cp -r "$installed/examples" "$scratch/game"
cd "$scratch/game"
mkdir node_modules && ln -s "$installed" node_modules/tamada
echo '{ "type": "module" }' >package.json
"$checkout/node_modules/.bin/tsc" --strict --module nodenext --rewriteRelativeImportExtensions --outDir out \
  --typeRoots "$checkout/node_modules/@types" --types node poisoned-cup.test.ts
node --test out/poisoned-cup.test.js

# Without its SQLite, as after an install that blocked scripts, doctor's own remedy mends it.
export npm_config_prefix=$scratch/${npms[1]}-tarball/prefix
export PATH=$npm_config_prefix/bin:$scratch/npm-${npms[1]}/node_modules/.bin:$PATH
rm -r "$npm_config_prefix/lib/node_modules/tamada/$addon/build"
remedy=$(grep -o 'npm rebuild[^"]*' <<<"$(tamada doctor 2>&1)")
bash -ec "$remedy" 2>"$scratch/warnings" || { cat "$scratch/warnings" && exit 1; }
grep '^note *Database' <<<"$(tamada doctor 2>&1)"
