package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.grade.Fixtures.judge;
import static tilejudge.grade.Fixtures.main;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.submission.Submission;

/** A reused JVM gives the output and ending of a fresh one, whatever ran in it before. */
@Tag("slow")
@net.jqwik.api.Tag("slow")
class WarmEqualsFreshTest {
  /** Each input comes twice, so that every case runs both before and after the others. */
  private static final List<String> INPUTS =
      List.of("0 5 7\n", "1 6\n", "2", "0 5 7\n", "1 6\n", "2");

  static List<StatefulPrograms.Trait> traits() {
    return StatefulPrograms.TRAITS;
  }

  @ParameterizedTest
  @MethodSource("traits")
  void eachWayOfKeepingState(StatefulPrograms.Trait trait) {
    List<Run> runs = assertWarmEqualsFresh(StatefulPrograms.with(trait));

    // Otherwise the comparison could pass only because nothing ever ran warm.
    assertThat(runs.stream().allMatch(run -> !run.fresh())).isEqualTo(trait.staysWarm());
  }

  @Property(tries = 25, seed = "1379", shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("exhaustive")
  void mixturesOfThem(@ForAll Random random) {
    assertWarmEqualsFresh(StatefulPrograms.mixture(random));
  }

  @Property(tries = 25, seed = "1525", shrinking = ShrinkingMode.OFF)
  @net.jqwik.api.Tag("exhaustive")
  void classesThatInitialiseEachOtherInAnyOrder(@ForAll Random random) {
    assertThat(assertWarmEqualsFresh(StatefulPrograms.tangle(random))).noneMatch(Run::fresh);
  }

  @Test
  void recursionThatOnlyCompiledCodeCouldAffordStillOverflows() {
    Submission deep =
        main(
            "for (int i = 0; i < 3000; i++) down(1000); System.out.println(down(20_000_000));",
            "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }");
    try (Session session = Fixtures.open(judge(), deep)) {
      Run run = session.run("");

      assertThat(run.fresh()).isTrue();
      assertThat(run.detail()).contains("StackOverflowError");
    }
  }

  @ParameterizedTest
  @CsvSource({"'', false", "save();, true", "Runnable later = Main::save;, true"})
  void aHelperThatWritesAFileCostsAFreshJvmOnlyIfMainCanLeadToIt(String use, boolean fresh) {
    Fixtures.requireOsSandbox();
    Submission template =
        main(
            use + " System.out.print(7);",
            "static void save() { try { new FileWriter(\"f\"); } catch (IOException e) { } }");
    try (Session session = Fixtures.open(judge(), template)) {
      Run run = session.run("");

      assertThat(run.output()).isEqualTo("7");
      assertThat(run.fresh()).isEqualTo(fresh);
    }
  }

  @Test
  void workInAStaticInitialiserAsksForAFreshRun() {
    Submission busy =
        main(
            "System.out.println(sum);",
            "static long sum; static { long end = System.nanoTime() + 30_000_000; while (System.nanoTime() < end) sum++; }");
    try (Session session = Fixtures.open(judge(), busy)) {
      session.run("a");

      assertThat(session.heaviestDoubtfulInput()).contains("a");
    }
  }

  private static List<Run> assertWarmEqualsFresh(Submission program) {
    List<Run> runs = new ArrayList<>();
    try (Session session = Fixtures.open(judge(), program)) {
      List<Run> truths = INPUTS.stream().distinct().map(session::runFresh).toList();
      for (String input : INPUTS) {
        Run run = session.run(input);
        Run truth = truths.get(INPUTS.indexOf(input));
        assertThat(List.of(run.ending(), run.output(), run.detail()))
            .as("on input %s of%n%s", input, program.sources().get(0).text())
            .isEqualTo(List.of(truth.ending(), truth.output(), truth.detail()));
        runs.add(run);
      }
    }
    return runs;
  }
}
