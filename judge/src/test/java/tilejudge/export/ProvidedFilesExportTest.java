package tilejudge.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilejudge.problem.Folders.write;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.author.generate.Generation;
import tilejudge.problem.Group;
import tilejudge.problem.Jars;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;

@Tag("slow")
class ProvidedFilesExportTest {
  private static final String YAML =
      """
      formatVersion: 1
      groups: {twice: 1, thrice: 2}
      solution: Times.java
      provided: p
      main: Driver
      input: |
        method in "twice" "thrice", n in 1..1000
      """;
  private static final String DRIVER =
      "class Driver { public static void main(String[] a) { var in = new java.util.Scanner(System.in);"
          + " Out.say(Times.of(in.next().length() - 3, in.nextInt())); } }";

  @TempDir Path folder;

  @Test
  void providedFilesGoWhereverTheProblemIsGradedButNoDriverToStudents() throws IOException {
    Path source = write(folder.resolve("source"), "problem.yaml", YAML, "p/Driver.java", DRIVER);
    write(source, "Times.java", "class Times { static int of(int k, int n) { return k * n; } }");
    Path jar = source.resolve("p/out.jar");
    Jars.write(jar, "Out", "class Out { static void say(int n) { System.out.println(n); } }");
    Path judge = Zips.jarOfTheClassPath(folder);

    new Generation(source, folder.resolve("out")).run(null, 3L);
    new Generation(source, folder.resolve("out")).run(null, 3L);
    Problem problem = Problems.load(folder.resolve("out"));

    for (Group group : problem.groups().subList(1, 3)) {
      assertThat(group.cases())
          .hasSizeGreaterThan(9)
          .allMatch(each -> each.input().startsWith(group.name()));
    }
    assertThat(folder.resolve("out/p/out.jar")).hasSameBinaryContentAs(jar);
    assertThat(Zips.unpack(GradescopeExport.of(problem, judge), folder.resolve("gradescope")))
        .containsKeys("problem/p/out.jar", "problem/p/Driver.java");
    assertThat(Zips.unpack(StudentKit.of(problem, judge), folder.resolve("kit")).keySet())
        .contains("out/p/out.jar")
        .noneMatch(name -> name.endsWith(".java"));
    assertThatThrownBy(() -> KattisExport.of(problem, "a.zip")).hasMessageContaining("provided");
    assertThatThrownBy(() -> LuoguExport.of(problem)).hasMessageContaining("provided");
  }
}
