package tilejudge.language.java;

import java.time.Duration;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.Tool;
import tilejudge.limits.Limits;
import tilejudge.limits.Slowdown;

/** A JVM for every run. */
record FreshSession(FreshJvm jvm, Limits limits) implements Session {
  private static final Duration START_UP = Slowdown.of(Duration.ofMillis(300));

  @Override
  public Run run(String input) {
    return runFresh(input);
  }

  @Override
  public Run probe(String input, Duration budget) {
    Duration allowed = budget.plus(START_UP);
    return runUnder(allowed.compareTo(limits.cpu()) < 0 ? limits.withCpu(allowed) : limits, input);
  }

  @Override
  public Run runFresh(String input) {
    return runUnder(limits, input);
  }

  private Run runUnder(Limits chosen, String input) {
    return jvm.run(input, chosen, Tool.Arguments.NONE).run();
  }

  @Override
  public void close() {}
}
