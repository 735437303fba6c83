package tilejudge.language.java.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.BuildSettings;
import tilejudge.language.Language;
import tilejudge.language.Languages;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchains;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Workbench;
import tilejudge.problem.Problems;

@Tag("slow")
class CountingTest {
  private static final int TURNS = 2_000;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (!list.contains(i)) list.add(i);",
        "if (!map.containsValue(i)) map.put(i, i);",
        "map.put(new Key(), i);"
      })
  void countsASearchThatHappensInsideTheJdk(String turn) {
    List<SourceFile> sources =
        Fixtures.main(
                """
                class Key { @Override public int hashCode() { return 7; } }
                List<Integer> list = new ArrayList<>();
                Map<Object, Integer> map = new HashMap<>();
                for (int i = 0; i < %d; i++) %s"""
                    .formatted(TURNS, turn))
            .sources();

    Counted counted = count(sources);

    assertThat(counted.trial.ending()).isEqualTo(Trial.Ending.FINISHED);
    assertThat(counted.trial.steps()).isGreaterThan(TURNS * TURNS / 10);
  }

  @Test
  void callsThatAnExceptionEndsCostMoreThanCallsThatReturn() {
    String body =
        "class Deep { int of(int n) { return n == 0 ? 1 / %d : of(n - 1); } } new Deep().of(50_000);";

    Counted returning = count(Fixtures.main(body.formatted(1)).sources());
    Counted throwing = count(Fixtures.main(body.formatted(0)).sources());

    assertThat(throwing.trial.steps()).isEqualTo(returning.trial.steps());
    assertThat(throwing.work).isGreaterThan(5 * returning.work);
  }

  private record Counted(Trial trial, long work) {}

  private static Counted count(List<SourceFile> sources) {
    Language java = Languages.of(sources);
    BuildSettings settings = BuildSettings.of(Problems.load("maze").settings(), java, false);
    ProgramInfo program = new ProgramInfo(java.name(), "Main", List.of());

    try (Toolchains toolchains = Toolchains.start();
        Workbench bench = toolchains.of(java).workbench(program, settings).orElseThrow()) {
      Workbench.Tracer tracer = bench.tracer(sources).orElseThrow();
      long before = bench.work();
      return new Counted(tracer.run("", 100_000_000).trial(), bench.work() - before);
    }
  }
}
