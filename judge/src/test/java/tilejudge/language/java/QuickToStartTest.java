package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.grade.Fixtures.judge;
import static tilejudge.grade.Fixtures.main;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.Run;
import tilejudge.language.Session;

/** What a warm JVM runs in place of the JDK's slow starters cannot be told from them. */
class QuickToStartTest {
  @Test
  void stringsAreJoinedInTheSameOrder() {
    Run run =
        sameAsFresh(
            """
            StringBuilder b = new StringBuilder("x"); byte y = -3; short s = 9; Object none = null;
            System.out.println("" + b + b.append("y") + new Loud("1") + new Loud(null) + new Loud("2"));
            System.out.println(y + "" + s + 'c' + args.length + 5L * s + 0.1f * s + 0.1 * s + (s > 0) + none);
            System.out.println("\\u0001" + s + "\\u0002" + (char) ('a' + s) + (s > 0 ? "a" + s : "b" + y));
            """,
            "record Loud(String t) { public String toString() { System.out.println(t); return t; } }");

    assertThat(run.fresh()).isFalse();
    assertThat(run.output()).contains("-39c0450.90000004").contains("1\nnull\n2\n");
  }

  @Test
  void recordsHaveTheSameHashCodesAndEquality() {
    Run run =
        sameAsFresh(
            """
            All a = new All((byte) -1, (short) 2, 'c', 4, -5L << 40, "t"), none = new All((byte) 0, (short) 0, 'c', 0, 0, null);
            System.out.println(a + " " + a.hashCode() + " " + none.hashCode() + " " + new Empty().hashCode());
            System.out.println(List.of(a.equals(none), none.equals(a), a.equals(null), a.equals("t"), none.equals(none),
                a.equals(new All(a.b, a.s, a.c, a.i, a.l, new String("t"))), a.equals(new All(a.b, a.s, a.c, a.i, 0, a.t)),
                new Empty().equals(new Empty()), new Other(Double.NaN).equals(new Other(Double.NaN))));
            """,
            "record All(byte b, short s, char c, int i, long l, String t) {} record Empty() {} record Other(double d) {}");

    assertThat(run.fresh()).isFalse();
    assertThat(run.output())
        .endsWith("[false, false, false, false, true, true, false, true, true]\n");
  }

  @Test
  void aScannerFailsInTheSameWords() {
    Run run =
        sameAsFresh(
            "try (Scanner in = new Scanner(System.in)) { IntSupplier n = in::nextInt; System.out.println(n.getAsInt()); in.nextInt(); }",
            "");

    assertThat(run.fresh()).isFalse();
    assertThat(run.stderr()).contains("InputMismatchException", "java.util.Scanner.nextInt");
  }

  @Test
  void aProgramThatWouldNameTheStandInRunsFresh() {
    assertThat(sameAsFresh("in.nextInt();", "static Scanner in;").detail())
        .contains("java.util.Scanner.nextInt()");
  }

  @Test
  void aScannerWithOtherSettingsIsTheRealOne() {
    Run run = sameAsFresh("System.out.println(new Scanner(System.in).useRadix(16).nextInt());", "");

    assertThat(run.fresh()).isFalse();
    assertThat(run.output()).isEqualTo("18\n");
  }

  @Test
  void hashTablesKeepTheirOrderAndTheirErrors() {
    Run run =
        sameAsFresh(
            """
            Map<String, Integer> map = args.length > 0 ? new TreeMap<>() : new HashMap<>(args.length > 1 ? 1 : 90);
            Set<Long> set = new HashSet<>();
            for (int i = 0; i < 40; i++) { map.put("k" + i * i, i); set.add(1L << i); }
            System.out.println(map.get("k49") + " " + new ArrayList<>(set) + new HashMap<>(map) + new Own().keySet());
            for (String key : map.keySet()) map.put(key + "!", 0);
            """,
            "static class Own extends HashMap<String, Set<String>> { Own() { super(new HashSet<String>().size()); put(\"a\", null); } }");

    assertThat(run.fresh()).isFalse();
    assertThat(run.output()).startsWith("7 [8192, 512, ");
    assertThat(run.detail()).contains("ConcurrentModificationException");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.out.println(map.getClass().getSimpleName());",
        "Function<Object, Object> type = Object::getClass; System.out.println(type.apply(map) == HashMap.class);",
        "try { List<?> list = (List<?>) map; } catch (RuntimeException e) { System.out.println(e); }",
        "new HashMap<Integer, Integer>(1 << 29).put(1, 1); System.out.println(1);"
      })
  void nothingShowsWhichHashTableAProgramHas(String use) {
    sameAsFresh("Object map = new HashMap<String, String>(); " + use, "");
  }

  @Test
  void aHashTableThatIsTooLargeForAFreshJvmIsTooLarge() {
    Run run =
        sameAsFresh(
            "int[] room = new int[50_000_000]; Set<Integer> set = new HashSet<>(); for (int i = 0; i < 2_000_000; i++) set.add(i); System.out.println(room[set.size()]);",
            "");

    assertThat(run.ending()).isEqualTo(Run.Ending.OUT_OF_MEMORY);
  }

  private static Run sameAsFresh(String body, String members) {
    try (Session session = Fixtures.open(judge(), main(body, members))) {
      Run run = session.run("12 word\n");
      Run truth = session.runFresh("12 word\n");
      assertThat(List.of(run.ending(), run.output(), run.detail(), run.stderr()))
          .isEqualTo(List.of(truth.ending(), truth.output(), truth.detail(), truth.stderr()));
      return run;
    }
  }
}
