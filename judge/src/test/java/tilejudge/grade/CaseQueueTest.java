package tilejudge.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilejudge.grade.Fixtures.group;
import static tilejudge.grade.Fixtures.problem;
import static tilejudge.verdict.Verdict.AC;
import static tilejudge.verdict.Verdict.SKIP;
import static tilejudge.verdict.Verdict.TLE;
import static tilejudge.verdict.Verdict.WA;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Verdict;

class CaseQueueTest {
  private static final IdleThreads THREADS = new IdleThreads(task -> new Thread(task).start(), 3);
  private static final IdleThreads AT_ONCE = new IdleThreads(Runnable::run, 1);

  /** Reports that each case took {@code millis}. */
  private record Scripted(IntFunction<Verdict> verdicts, long millis, AtomicInteger runs)
      implements CaseQueue.Worker {
    Scripted(IntFunction<Verdict> verdicts, long millis) {
      this(verdicts, millis, new AtomicInteger());
    }

    @Override
    public CaseResult run(int index, TestCase testCase) {
      runs.incrementAndGet();
      LockSupport.parkNanos(200_000);
      return new CaseResult(testCase.name(), verdicts.apply(index), millis, null, null, null, null);
    }
  }

  private static Problem groupsOf(Scoring scoring, int groups, int size) {
    Group[] all = new Group[groups];
    for (int i = 0; i < groups; i++) {
      all[i] = group("g" + i, Collections.nCopies(2 * size, "x").toArray(String[]::new));
    }
    return problem(scoring, 17, all);
  }

  private static List<CaseResult> run(
      Problem problem, IdleThreads spare, Scripted own, Scripted helper) {
    return new CaseQueue(problem, spare, use -> use.accept(helper)).runWith(own);
  }

  @Test
  void sharingNeverChangesAResult() {
    Random random = new Random(7);
    int helped = 0;
    for (int trial = 0; trial < 200; trial++) {
      int size = 1 + random.nextInt(12);
      Problem problem = groupsOf(Scoring.values()[trial % 2], 1 + random.nextInt(4), size);
      List<Verdict> script = new ArrayList<>();
      List<Verdict> expected = new ArrayList<>();
      for (int i = 0; i < problem.cases().size(); i++) {
        script.add(random.nextInt(5) > 0 ? AC : random.nextBoolean() ? WA : TLE);
        boolean lost = script.subList(i - i % size, i).contains(TLE);
        expected.add(lost && problem.scoring() == Scoring.GROUPS ? SKIP : script.get(i));
      }
      Scripted helper = new Scripted(script::get, 500);

      List<CaseResult> results = run(problem, THREADS, new Scripted(script::get, 500), helper);

      assertThat(results).extracting(CaseResult::verdict).isEqualTo(expected);
      assertThat(results)
          .extracting(CaseResult::name)
          .isEqualTo(problem.cases().stream().map(TestCase::name).toList());
      helped += helper.runs.get();
    }
    assertThat(helped).isPositive();
  }

  @Test
  void quickCasesAreNotWorthAnotherJvm() {
    Scripted helper = new Scripted(index -> AC, 2);

    run(groupsOf(Scoring.GROUPS, 1, 100), AT_ONCE, new Scripted(index -> AC, 2), helper);

    assertThat(helper.runs).hasValue(0);
  }

  @Test
  void anEndlessProgramCostsOneCaseOfEachGroup() {
    Scripted endless = new Scripted(index -> TLE, 5000);

    run(groupsOf(Scoring.GROUPS, 6, 10), THREADS, endless, endless);

    assertThat(endless.runs).hasValue(6);
  }

  @Test
  void anIdleThreadTakesTheGroupsAfterALostOne() {
    Scripted own = new Scripted(index -> TLE, 5000);
    Scripted helper = new Scripted(index -> TLE, 5000);

    // This helper begins inside the first result's record, and ends before the owner goes on.
    run(groupsOf(Scoring.GROUPS, 6, 10), AT_ONCE, own, helper);

    assertThat(List.of(own.runs.get(), helper.runs.get())).containsExactly(1, 5);
  }

  @Test
  void aHelpersFailureIsTheWholePasses() {
    Scripted broken =
        new Scripted(
            index -> {
              throw new IllegalStateException("no JVM");
            },
            0);
    Problem problem = groupsOf(Scoring.GROUPS, 1, 10);

    assertThatThrownBy(() -> run(problem, AT_ONCE, new Scripted(index -> AC, 500), broken))
        .hasMessage("no JVM");
  }
}
