package tilejudge.site.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tilejudge.site.store.Attempt;

@Timeout(60)
class SchedulerTest {
  private static final Duration QUICK = Duration.ofMillis(20);

  private final HandClock clock = new HandClock();
  private final BlockingQueue<String> started = new LinkedBlockingQueue<>();
  private final CountDownLatch release = new CountDownLatch(1);

  private Scheduler onOneCore() {
    return new Scheduler(1, QUICK, clock, Throwable::printStackTrace);
  }

  private void add(Scheduler scheduler, Scheduler.Kind kind, long person, String name) {
    scheduler.add(
        kind,
        person,
        () -> {
          started.add(name);
          if (name.startsWith("long")) {
            Uninterruptibles.awaitUninterruptibly(release);
          }
        });
  }

  private List<String> next(int count) {
    return Stream.generate(() -> Uninterruptibles.takeUninterruptibly(started))
        .limit(count)
        .toList();
  }

  @AfterEach
  void letThemEnd() {
    release.countDown();
  }

  @Test
  void verdictsGoFirstAndAnEagerStudentGivesWay() {
    try (Scheduler scheduler = onOneCore()) {
      add(scheduler, Scheduler.Kind.VERDICT, 1, "long");
      next(1);
      add(scheduler, Scheduler.Kind.BULK_VERDICT, 4, "regrade");
      add(scheduler, Scheduler.Kind.FIX, 5, "fix");
      add(scheduler, Scheduler.Kind.EXPLANATION, 3, "explanation");
      add(scheduler, Scheduler.Kind.VERDICT, 1, "eager");
      add(scheduler, Scheduler.Kind.VERDICT, 2, "calm");
      clock.pass(QUICK.dividedBy(2));
      release.countDown();
      assertThat(next(5)).containsExactly("calm", "eager", "explanation", "fix", "regrade");
    }
  }

  @Test
  void endlessJobsHoldUpOnlyTheirOwnStudent() {
    try (Scheduler scheduler = onOneCore()) {
      add(scheduler, Scheduler.Kind.EXPLANATION, 3, "long explanation");
      add(scheduler, Scheduler.Kind.EXPLANATION, 4, "long explanation 2");
      next(1);
      add(scheduler, Scheduler.Kind.VERDICT, 1, "long");
      add(scheduler, Scheduler.Kind.VERDICT, 1, "long 2");
      add(scheduler, Scheduler.Kind.VERDICT, 2, "quick");
      assertThat(next(1)).containsExactly("long");
      clock.pass(QUICK);
      assertThat(next(1)).containsExactly("quick");
    }
  }

  @Test
  void aStudentsRegradeIsNotRunBesideTheirOwnVerdict() {
    try (Scheduler scheduler = onOneCore()) {
      add(scheduler, Scheduler.Kind.BULK_VERDICT, 1, "long regrade");
      next(1);
      add(scheduler, Scheduler.Kind.VERDICT, 1, "own");
      add(scheduler, Scheduler.Kind.VERDICT, 2, "other");
      assertThat(next(1)).containsExactly("other");
      release.countDown();
      assertThat(next(1)).containsExactly("own");
    }
  }

  @Test
  void noFixIsSoughtUntilARushIsOver() {
    try (Scheduler scheduler = onOneCore()) {
      add(scheduler, Scheduler.Kind.VERDICT, 1, "long");
      next(1);
      for (int student = 2; student < 10; student++) {
        scheduler.add(Scheduler.Kind.VERDICT, student, () -> clock.pass(QUICK.dividedBy(2)));
      }
      add(scheduler, Scheduler.Kind.FIX, 1, "fix");
      add(scheduler, Scheduler.Kind.BULK_VERDICT, 1, "regrade");
      release.countDown();
      assertThat(next(1)).containsExactly("regrade");
      clock.pass(QUICK.multipliedBy(10));
      assertThat(next(1)).containsExactly("fix");
    }
  }

  @Test
  void anAllowanceIsByTheMinuteTheDayAndWhatIsWaiting() {
    Instant now = Instant.now();
    Allowance.require(attempts(Allowance.A_MINUTE, now.minusSeconds(61), 1), now);
    Allowance.require(attempts(Allowance.WAITING - 1, now, 0), now);
    assertThatThrownBy(
            () -> Allowance.require(attempts(Allowance.A_MINUTE, now.minusSeconds(50), 1), now))
        .hasMessageContaining("a minute. Try again in 11 seconds");
    assertThatThrownBy(
            () -> Allowance.require(attempts(Allowance.A_DAY, now.minusSeconds(9000), 1), now))
        .hasMessageContaining("a day");
    assertThatThrownBy(() -> Allowance.require(attempts(Allowance.WAITING, now, 0), now))
        .hasMessageContaining("waiting");
  }

  private static List<Attempt> attempts(int count, Instant arrived, int edition) {
    return Collections.nCopies(
        count, new Attempt(1, "a", 1, 1, arrived, Attempt.Origin.SITE, edition, 0, null, null));
  }
}
