#!/bin/sh
# Runs Maven: the one on the PATH, or else a pinned release, downloaded once into ~/.m2/wrapper.
# MVNW_REPOURL names a Maven repository to download it from in place of Apache's archive.
set -eu
version=3.9.16
sha512=ed41650d42485cfc243fad22158caf9cbb5dc408ce7a09ddb94dd42a019de929ca43065bfa450612cf12bf78b5cafa3884b96c090de326ff590448c933454af3

if command -v mvn >/dev/null 2>&1; then
  exec mvn "$@"
fi

store=$HOME/.m2/wrapper
maven=$store/apache-maven-$version
if [ ! -d "$maven" ]; then
  file=apache-maven-$version-bin.zip
  url=https://archive.apache.org/dist/maven/maven-3/$version/binaries/$file
  [ -z "${MVNW_REPOURL:-}" ] || url=$MVNW_REPOURL/org/apache/maven/apache-maven/$version/$file
  mkdir -p "$store"
  work=$(mktemp -d "$store/download.XXXXXX")
  echo "Downloading Maven $version" >&2
  if ! "${JAVA_HOME:+$JAVA_HOME/bin/}java" "$(dirname "$0")/.mvn/Download.java" "$url" "$sha512" "$work/$file"; then
    rm -rf "$work"
    echo "Could not download $url. Install Maven 3.8 or later, or set MVNW_REPOURL to a Maven mirror." >&2
    exit 1
  fi
  (cd "$work" && "${JAVA_HOME:+$JAVA_HOME/bin/}jar" xf "$file")
  [ -d "$maven" ] || mv "$work/apache-maven-$version" "$store"
  rm -rf "$work"
fi
exec sh "$maven/bin/mvn" "$@"
