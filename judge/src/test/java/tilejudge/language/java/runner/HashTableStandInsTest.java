package tilejudge.language.java.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.Spliterator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No use can tell the stand-ins from the JDK's own tables, whenever those take over. */
class HashTableStandInsTest {
  private static final List<IntFunction<Object>> KEYS =
      List.of(
          i -> "k" + i,
          i -> i,
          i -> i << 20,
          i -> i * 0x1_0000_0001L,
          i -> (long) i << 7,
          i -> Integer.toBinaryString(i | 4096).replace("0", "Aa").replace("1", "BB"),
          i -> i % 97 == 0 ? null : i % 89 == 0 ? (Object) (long) i : (Object) i,
          i -> List.of(i));

  private static final List<BiFunction<Map<Object, Object>, Object, Object>> PLAIN_MAP_USES =
      List.of(
          (map, key) -> map.put(key, map.size()),
          (map, key) -> map.put(key, null),
          (map, key) -> map.putIfAbsent(key, map.size()),
          Map::get,
          (map, key) -> map.getOrDefault(key, "none"),
          Map::containsKey,
          (map, key) -> map.isEmpty());

  private static final AtomicInteger SITES = new AtomicInteger(1_000);

  @ParameterizedTest
  @ValueSource(classes = {QuickMap.class, QuickSet.class})
  void everyMethodThatReadsTheRealTableIsOverridden(Class<?> standIn) throws Exception {
    for (Method method : standIn.getSuperclass().getDeclaredMethods()) {
      if (Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers())) {
        assertThat(
                standIn.getMethod(method.getName(), method.getParameterTypes()).getDeclaringClass())
            .as(method.toString())
            .isEqualTo(standIn);
      }
    }
  }

  @Test
  void aMapAnswersAlikeAndEndsInTheSameOrder() throws Exception {
    Random random = new Random(1);
    for (int trial = 0; trial < 600; trial++) {
      KeyTable.beginCase();
      int capacity = random.nextInt(200);
      int site = SITES.incrementAndGet();
      Map<Object, Object> real = trial % 3 == 0 ? new HashMap<>(capacity) : new HashMap<>();
      Map<Object, Object> quick =
          trial % 3 == 0 ? new QuickMap<>(capacity, site) : new QuickMap<>(site);
      IntFunction<Object> keys = KEYS.get(trial % KEYS.size());
      int uses = random.nextInt(1 << random.nextInt(12));
      for (int i = 0; i < uses; i++) {
        Object key = keys.apply(random.nextInt(uses));
        var use = PLAIN_MAP_USES.get(random.nextInt(PLAIN_MAP_USES.size()));
        assertEquals(use.apply(real, key), use.apply(quick, key));
      }
      useAnyMethodOfBoth(real, quick, keys.apply(1 + random.nextInt(80)), random);

      assertEquals(real.toString(), quick.toString());
    }
  }

  @Test
  void aSetAnswersAlikeAndEndsInTheSameOrder() throws Exception {
    Random random = new Random(2);
    for (int trial = 0; trial < 400; trial++) {
      KeyTable.beginCase();
      Set<Object> real = new HashSet<>();
      Set<Object> quick = new QuickSet<>(SITES.incrementAndGet());
      IntFunction<Object> keys = KEYS.get(trial % KEYS.size());
      int uses = random.nextInt(1 << random.nextInt(12));
      for (int i = 0; i < uses; i++) {
        Object key = keys.apply(random.nextInt(uses));
        assertEquals(real.contains(key), quick.contains(key));
        assertEquals(real.add(key), quick.add(key));
        assertEquals(real.size(), quick.size());
      }
      useAnyMethodOfBoth(real, quick, keys.apply(1 + random.nextInt(80)), random);

      assertEquals(real.toString(), quick.toString());
    }
  }

  private static void useAnyMethodOfBoth(Object real, Object quick, Object key, Random random)
      throws Exception {
    List<Method> methods =
        Stream.of(real.getClass().getMethods())
            .filter(
                each ->
                    each.getDeclaringClass() != Object.class
                        && !Modifier.isStatic(each.getModifiers()))
            .sorted(Comparator.comparing(Method::toString))
            .toList();
    Method method = methods.get(random.nextInt(methods.size()));
    assertEquals(resultOf(method, real, key), resultOf(method, quick, key), method.toString());
  }

  /** With all that the method showed to the functions that it was given. */
  private static String resultOf(Method method, Object table, Object key) throws Exception {
    List<Object> seen = new ArrayList<>();
    List<Object> offered =
        List.of(
            new Object[0],
            Collections.singletonMap(key, 1),
            Collections.singletonList(key),
            (Function<Object, Object>) seen::add,
            (BiFunction<Object, Object, Object>) (one, other) -> seen.add(one) && seen.add(other),
            (BiConsumer<Object, Object>) (one, other) -> seen.add(one),
            (Consumer<Object>) seen::add,
            (Predicate<Object>) each -> seen.add(each) && seen.size() % 2 == 0,
            (IntFunction<Object[]>) Object[]::new);
    Object[] arguments =
        Stream.of(method.getParameterTypes())
            .map(
                type ->
                    type == Object.class
                        ? key
                        : offered.stream().filter(type::isInstance).findFirst().orElseThrow())
            .toArray();
    Object result = method.invoke(table, arguments);
    if (result instanceof Iterator<?> items) {
      items.forEachRemaining(seen::add);
    } else if (result instanceof Spliterator<?> items) {
      items.forEachRemaining(seen::add);
    } else {
      seen.add(result instanceof Stream<?> items ? items.toArray() : result);
    }
    return Arrays.deepToString(seen.toArray());
  }

  @Test
  void crowdedChainsAreChargedMoreThanShortOnes() {
    assertThat(sparedByALookup(i -> i)).isEqualTo(50);
    assertThat(sparedByALookup(i -> i * 0x1_0001)).isGreaterThan(500);
  }

  private static long sparedByALookup(IntFunction<Object> keys) {
    KeyTable.beginCase();
    Set<Object> set = new QuickSet<>(SITES.incrementAndGet());
    IntStream.range(0, 10_000).mapToObj(keys).forEach(set::add);
    long before = KeyTable.nanosSpared();
    assertThat(set.contains(keys.apply(5))).isTrue();
    return KeyTable.nanosSpared() - before;
  }
}
