# Starts the judge. Sourced by the launchers, which set:
#   home   the folder with cases/ and submissions/
#   jar    the judge's jar
#   store  a folder for class-data archives, which more than halve the time that each JVM takes to start

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || {
  echo "tilejudge: no Java found. Install a JDK, version 17 or later, or set JAVA_HOME." >&2
  exit 2
}

# In the C locale, Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
esac

# Under a tight ulimit a JVM dies in words of its own, with an exit code that means something else here.
# So it is asked to reserve less, and is tried first.
frugal=
tight=
refuse() {
  echo "tilejudge: there is too little room for Java under $1. Raise that, and run again." >&2
  exit 3
}
# Takes a flag of ulimit, its value, the least that can work, and the least that needs no care.
note_limit() {
  [ "$2" != unlimited ] && [ "$2" -lt "$4" ] || return 0
  [ "$2" -ge "$3" ] || refuse "\`ulimit $1 $2\`"
  tight="${tight:+$tight and }\`ulimit $1 $2\`"
}
note_limits() {
  note_limit -v "$1" 1500000 134217728
  note_limit -d "$2" 1000000 134217728
  note_limit -f "$3" 0 1048576
  note_limit -n "$4" 32 256
  note_limit -u "$5" 128 1024
}
# dash calls the limit on processes -p.
note_limits $(for flag in v d f n; do ulimit -$flag; done; ulimit -u 2>/dev/null || ulimit -p)
if [ -n "$tight" ]; then
  export MALLOC_ARENA_MAX=2
  frugal="-XX:CompressedClassSpaceSize=128m -XX:ReservedCodeCacheSize=64m"
  # The trial asks for more than the judge starts with, which leaves room for its threads.
  (ulimit -c 0 && "$java" -XX:+UseSerialGC $frugal -XX:ReservedCodeCacheSize=256m -XX:-UsePerfData \
    -XX:+SuppressFatalErrorMessage -version; exit $?) >/dev/null 2>&1 || refuse "$tight"
fi

# Makes the archive $1.jsa, for the class path $2, from the lists of classes that the rehearsal left.
# $3 is an option for the JDKs that know it.
# A lambda has a line for each place that uses it, so a line is kept as often as any one list has it.
dump() {
  awk '/ source: / { next } { sub(/ id: .*/, "") } ++here[FILENAME, $0] > kept[$0] { kept[$0]++; print }' \
    "$archives/$1"-*.list >"$archives/$1.classes"
  "$java" -Xshare:dump -XX:+IgnoreUnrecognizedVMOptions ${3:-} -XX:SharedClassListFile="$archives/$1.classes" \
    -XX:SharedArchiveFile="$archives/$1.partial" -cp "$2" && mv "$archives/$1.partial" "$archives/$1.jsa"
}

make_archives() {
  TILEJUDGE_CACHE=$archives/cache "$java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \
    -XX:DumpLoadedClassList="$archives/judge-all.list" -Dtilejudge.home="$home" -Dtilejudge.archives="$archives" \
    -cp "$jar" tilejudge.cli.Rehearsal
  # From JDK 24, classes can be stored linked. All are then loaded at once, which pays where most are used.
  for jvm in compiler editor; do dump $jvm "$archives/$jvm.jar" -XX:+AOTClassLinking; done
  for jvm in runner trial; do dump $jvm "$archives/$jvm.jar"; done
  dump judge "$jar"
  rm -rf "$archives"/*.list "$archives"/*.classes "$archives/cache"
  : >"$archives/done"
}

# One folder for each pair of jar and JDK. Whoever creates it fills it; other runs do without meanwhile.
key=$(LC_ALL=C TZ=UTC ls -lLi "$jar" "$java" | cksum)
archives=$store/${key%% *}
if [ ! -f "$archives/done" ] && [ -z "$tight" ] && (umask 077 && mkdir -p "$store") 2>/dev/null && [ -O "$store" ]; then
  find "$store" -mindepth 1 -maxdepth 1 \( -mtime +30 -o -path "$archives" -mmin +5 \) -exec rm -rf {} + 2>/dev/null || :
  if mkdir -m 700 "$archives" 2>/dev/null; then
    [ ! -t 2 ] && [ "${1:-}" != serve ] || echo "Preparing tilejudge for this JDK. This happens once." >&2
    (set +e && umask 022 && make_archives) >/dev/null 2>&1 </dev/null || :
  fi
fi
# An archive is code, so another user's is never loaded.
[ -f "$archives/done" ] && [ -O "$archives" ] || archives=

# The judge mostly waits for other JVMs, so an eager or optimising JIT would only take a core from them.
# The commands that search need it, and a server lives long enough for an eager one to pay.
case ${1:-} in
  solve | generate | hunt | verify) jit= ;;
  serve) jit="-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=0.5" ;;
  *) jit="-XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=5" ;;
esac
# The site's SQLite driver loads a native library, of which JDK 24 and later warn.
# Other commands face no network, and start sooner if their archive is not moved to a random address.
[ "${1:-}" = serve ] && own=--enable-native-access=ALL-UNNAMED ||
  own="-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0"
[ -t 1 ] && stdout=true || stdout=false
[ -t 2 ] && stderr=true || stderr=false
set -- -Dtilejudge.home="$home" -Dtilejudge.archives="$archives" \
  -Dtilejudge.stdout.terminal=$stdout -Dtilejudge.stderr.terminal=$stderr -cp "$jar" tilejudge.cli.Main "$@"
[ -z "$archives" ] || [ ! -f "$archives/judge.jsa" ] || set -- -XX:SharedArchiveFile="$archives/judge.jsa" "$@"
exec "$java" -XX:+UseSerialGC -Xms64m -Xmn32m $jit $own $frugal -XX:-UsePerfData -Xlog:disable "$@"
