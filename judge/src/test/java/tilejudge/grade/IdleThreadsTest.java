package tilejudge.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdleThreadsTest {
  @Test
  void anIdleThreadWorksAheadOnlyUntilTheWorkEnds() {
    AtomicInteger made = new AtomicInteger();
    List<Thread> helpers = new ArrayList<>();
    IdleThreads idle =
        new IdleThreads(
            task -> {
              helpers.add(new Thread(task));
              helpers.get(0).start();
            },
            1);

    idle.alongside(
        () -> Stream.generate(made::incrementAndGet),
        () -> {
          while (made.get() == 0) {
            Thread.onSpinWait();
          }
          return null;
        });
    int atTheEnd = made.get();
    Uninterruptibles.joinUninterruptibly(helpers.get(0));

    assertThat(made).hasValue(atTheEnd);
  }

  @Test
  void aThreadThatComesLateMakesNothing() {
    AtomicInteger made = new AtomicInteger();
    List<Runnable> waiting = new ArrayList<>();

    String result =
        new IdleThreads(waiting::add, 1)
            .alongside(() -> Stream.of(made.incrementAndGet()), () -> "done");
    waiting.get(0).run();

    assertThat(result).isEqualTo("done");
    assertThat(made).hasValue(0);
  }
}
