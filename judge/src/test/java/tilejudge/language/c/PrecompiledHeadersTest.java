package tilejudge.language.c;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.language.Programs.assertVerdicts;
import static tilejudge.language.Programs.example;
import static tilejudge.verdict.Verdict.AC;
import static tilejudge.verdict.Verdict.CE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.language.Programs;
import tilejudge.language.SourceFile;
import tilejudge.sandbox.HostPrograms;
import tilejudge.sandbox.Sandbox;

@Tag("slow")
class PrecompiledHeadersTest {
  @Test
  void aPrecompiledHeaderChangesNothing() {
    Programs.require(new CppLanguage());
    String all = "#include <bits/stdc++.h>\n";
    String streams = "#include <stdio.h>\n#include <iostream>\n";
    String body = "int main() { std::cout << std::string(\"ok\"); }";
    List<Path> precompiled = precompile(all, all + "// regex", streams);
    assertVerdicts(
        example("first", AC, "a.cpp", all + body),
        example("after a comment", AC, "a.cpp", "/* mine */\n" + all + body),
        example("a pattern", AC, "a.cpp", all + "std::regex r;" + body),
        example(
            "a name that is taken",
            CE,
            "a.cpp",
            all + "using namespace std; int launch, n = launch;" + body),
        example("twice", AC, "a.cpp", all + all + body),
        example("an error", CE, "a.cpp", all + "#error mine\n#include <none>").saying("a.cpp:2"),
        example("commented out", CE, "a.cpp", "// \\\n" + all + "int main() { std::string s; }"),
        example(
            "names of its own",
            AC,
            "a.cpp",
            "namespace std { int vector; }\n" + "#include <stdio.h>\nint main() { puts(\"ok\"); }"),
        example("streams alone", AC, "a.cpp", streams + "namespace std { int queue; }\n" + body));

    // One that the compiler had refused would have been thrown away.
    assertThat(precompiled).hasSize(3).allMatch(Files::exists);
  }

  @Test
  void separateCommandsAddUpToAHeader() {
    Programs.require(new CppLanguage());
    try (Sandbox sandbox = new Sandbox(true)) {
      Gcc gcc = Gcc.at(sandbox, HostPrograms.onPath("g++").get(0), Dialect.CPP);
      List<String> neverSeen = List.of("-DRUN=" + System.nanoTime());
      SourceFile source = new SourceFile("a.cpp", "#include <iostream>\n");

      List<Optional<Path>> given =
          Stream.generate(() -> new PrecompiledHeaders(gcc, neverSeen).suiting(source))
              .limit(3)
              .toList();

      assertThat(given).map(Optional::isPresent).containsExactly(false, false, true);
      sandbox.temporary().discard(given.get(2).orElseThrow());
    }
  }

  /** Into the cache, as the third file to begin with each of these would. */
  private static List<Path> precompile(String... beginnings) {
    try (Sandbox sandbox = new Sandbox(true)) {
      Gcc gcc = Gcc.at(sandbox, HostPrograms.onPath("g++").get(0), Dialect.CPP);
      PrecompiledHeaders headers = Options.forGrading(gcc).headers();
      return Stream.of(beginnings)
          .flatMap(text -> Collections.nCopies(3, new SourceFile("a.cpp", text)).stream())
          .flatMap(file -> headers.suiting(file).stream())
          .distinct()
          .toList();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EVERYTHING | '#include <bits/stdc++.h>~#include "mine.h"'
          EVERYTHING | '#include <bits/stdc++.h>~wcsub_match m;'
          EVERYTHING | '#include <bits/stdc++.h>~#define GLUE(a, b) a ## b'
          EVERYTHING | '#include <bits/stdc++.h>~int n;~reg\\~ex r;'
          ALL_BUT_THE_DEAREST | '#include <bits/stdc++.h>~int match[9];'
          ALL_BUT_THE_DEAREST | // mine~#include<iostream>~# include <bits/stdc++.h> // all~
          STREAMS | '#include <map>~#include <iostream>~#define N 9~#include <bits/stdc++.h>'
          none | '#define int long long~#include <bits/stdc++.h>'
          none | '#pragma GCC optimize(3)~#include <bits/stdc++.h>'
          none | '#if 0~#include <bits/stdc++.h>~#endif'
          none | '#include "mine.h"~#include <bits/stdc++.h>'
          none | '  int x;~#include <bits/stdc++.h>'
          none | /*~#include <bits/stdc++.h>~*/
          """)
  void onlyAFileThatBeginsWithAHeaderIsGivenIt(String given, String text) {
    assertThat(
            PrecompiledHeaders.headerFor(text.replace("~", "\r\n")).map(Enum::name).orElse("none"))
        .isEqualTo(given);
  }
}
