package tilejudge.language.java;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import tilejudge.grade.Fixtures;
import tilejudge.submission.Submission;

/** Writes programs that would go wrong if anything survived from one case to the next. */
final class StatefulPrograms {
  /**
   * Statements, and the members that they need. In both, {@code #} stands for a number that keeps
   * names apart, {@code p} prints, and {@code n} is the input's first digit.
   */
  record Trait(String name, boolean staysWarm, String statements, String members) {
    @Override
    public String toString() {
      return name;
    }
  }

  private static final String DOWN =
      "static int down#(int k) { return k == 0 ? 0 : 1 + down#(k - 1); }";

  static final List<Trait> TRAITS =
      List.of(
          warm(
              "statics of every type",
              "p(i#++ + \" \" + l#++ + d#++ + f#++ + b# + s#); b# = true; s# = \"x\";",
              "static int i#; static long l#; static double d#; static float f#; static boolean b#; static String s#;"),
          warm(
              "a static final that the JIT would fold",
              "long t# = 0; for (int i = 0; i < 300_000; i++) t# += F#.get(); p(t#);",
              "static class F# { static final int K = n; static int get() { return K; } }"),
          warm(
              "a static final collection",
              "p(M#.add(n) + \"\" + M#);",
              "static final Set<Integer> M# = new TreeSet<>();"),
          warm(
              "a static Scanner",
              "p(S#.in.hasNextInt() ? S#.in.nextInt() : -1);",
              "static class S# { static Scanner in = new Scanner(System.in); }"),
          warm(
              "a lazy holder",
              "p(\"before\"); if (n != 1) p(H#.v++);",
              "static class H# { static int v = 3; static { p(\"init\"); } }"),
          warm(
              "initialising by method reference",
              "Supplier<R#> r# = R#::new; IntSupplier q# = R#::get; p(\"made\"); p(n == 0 ? r#.get().x : q#.getAsInt());",
              "static class R# { static int c; int x = ++c; static { p(\"init\"); } static int get() { return ++c; } }"),
          warm(
              "new before its arguments",
              "new N#(n > 0 ? p(\"a\") : p(\"b\"));",
              "static class N# { static { p(\"init\"); } N#(int x) {} }"),
          warm(
              "a static named through a subclass",
              "p(B#.v++); if (n == 0) new B#();",
              "static class A# { static int v; static { p(\"A\"); } } static class B# extends A# { static { p(\"B\"); } }"),
          warm(
              "a constant enum",
              "Map<E#, Integer> e# = new EnumMap<>(E#.class); e#.put(E#.valueOf(\"UP\"), n); switch (E#.values()[n % 2]) { case UP: p(e#.get(E#.UP)); default: p(E#.DOWN.d()); }",
              "enum E# { UP(1), DOWN(2) { int d() { return 9; } }; final int d; E#(int d) { this.d = d; } int d() { return d; } }"),
          warm(
              "an enum with state",
              "p(G#.ONE.c++ + \" \" + G#.ONE.a[0]++);",
              "enum G# { ONE; int c; final int[] a = {0}; }"),
          warm("an enum that prints", "p(P#.ONE);", "enum P# { ONE; P#() { p(\"made\"); } }"),
          warm("an interface's constant", "p(I#.A[0]++);", "interface I# { int[] A = {0}; }"),
          warm(
              "properties",
              "p(System.getProperty(\"k#\")); System.setProperty(\"k#\", \"v\"); p(System.getProperties().get(\"k#\"));",
              ""),
          warm(
              "exit under finally",
              "try { if (n == 1) System.exit(0); } catch (Throwable t) { p(\"caught\"); } finally { p(\"finally\"); }",
              ""),
          warm(
              "exit under close",
              "try (PrintWriter w = new PrintWriter(new BufferedWriter(new StringWriter()) { public void close() { p(\"closed\"); } })) { if (n == 0) System.exit(3); }",
              ""),
          warm(
              "exit by reference",
              "IntConsumer x# = System::exit; if (n == 2) x#.accept(256);",
              ""),
          warm("closing stdout", "if (n == 0) System.out.close(); p(System.out.checkError());", ""),
          warm(
              "closing stdin",
              "if (n == 0) System.in.close(); try { p(System.in.read()); } catch (IOException e) { p(e.getMessage()); }",
              ""),
          warm(
              "marks and skips",
              "try { p(System.in.available()); System.in.reset(); } catch (IOException e) { p(e.getMessage()); } try { p(System.in.skip(50) + \" \" + System.in.skip(50) + System.in.available() + System.in.read()); } catch (IOException e) { p(\"closed\"); }",
              ""),
          warm("unflushed bytes", "for (int i = 0; i < 127 + n; i++) System.out.write('x');", ""),
          warm(
              "an unflushed writer",
              "PrintWriter u# = new PrintWriter(System.out); u#.print(\"y\".repeat(9000 * n));",
              ""),
          warm("a crash", "if (n == 1) throw new IllegalStateException(\"one\");", ""),
          warm(
              "a missing file",
              "try { new FileReader(\"in\"); } catch (IOException e) { p(e.getMessage()); }",
              ""),
          fresh(
              "a failing initialiser",
              "for (int i = 0; i < 2; i++) try { p(X#.v); } catch (Throwable t) { p(t.getClass().getName()); }",
              "static class X# { static int v = 1 / n; }"),
          fresh(
              "exit in an initialiser",
              "p(Y#.v);",
              "static class Y# { static int v; static { if (n == 1) System.exit(0); } }"),
          fresh(
              "exit that never unwinds",
              "try { if (n == 0) System.exit(0); } finally { while (n == 0) {} }",
              ""),
          fresh(
              "a swallowed overflow",
              "p(safely#());",
              DOWN
                  + " static int safely#() { int r = -1; try { r = down#(400_000); } finally { return r; } }"),
          fresh(
              "a caught lack of memory",
              "try { p(new byte[230 << 20].length); } catch (OutOfMemoryError e) { p(\"no\"); }",
              ""),
          warm("many small writes", "for (int i = 0; i < 25_000; i++) System.out.print(1);", ""),
          fresh("a finalizer", "new Object() { protected void finalize() { p(\"late\"); } };", ""),
          fresh(
              "interning",
              "String z# = new StringBuilder(\"q#\").append(n).toString(); p(z#.intern() == z#);",
              ""),
          fresh(
              "the interrupt flag",
              "p(Thread.currentThread().isInterrupted()); Thread.currentThread().interrupt();",
              ""),
          fresh(
              "a thread local",
              "p(T#.get()); T#.set(n);",
              "static final ThreadLocal<Integer> T# = new ThreadLocal<>();"),
          fresh(
              "the default locale",
              "p(String.format(\"%.1f\", 0.5)); Locale.setDefault(Locale.GERMANY);",
              ""),
          fresh(
              "the default time zone",
              "p(TimeZone.getDefault().getID()); TimeZone.setDefault(TimeZone.getTimeZone(\"GMT+1\"));",
              ""),
          fresh("replacing stdout", "if (n == 0) System.setOut(System.err);", ""),
          fresh(
              "the descriptor of stdout",
              "new FileOutputStream(FileDescriptor.out).write('z');",
              ""),
          fresh("looking at the stack", "p(new Throwable().getStackTrace().length);", ""));

  private StatefulPrograms() {}

  private static Trait warm(String name, String statements, String members) {
    return new Trait(name, true, statements, members);
  }

  private static Trait fresh(String name, String statements, String members) {
    return new Trait(name, false, statements, members);
  }

  static Submission with(Trait... traits) {
    StringBuilder body = new StringBuilder("n = System.in.read() - '0';\n");
    StringBuilder members =
        new StringBuilder(
            "static int n; static int p(Object o) { System.out.println(o); return 1; }\n");
    for (int i = 0; i < traits.length; i++) {
      body.append(traits[i].statements().replace("#", "" + i)).append('\n');
      members.append(traits[i].members().replace("#", "" + i)).append('\n');
    }
    return Fixtures.main(body.toString(), members.toString());
  }

  /**
   * Mostly traits that stay warm, since one that does not sends the whole program to fresh JVMs.
   */
  static Submission mixture(Random random) {
    List<Trait> chosen = new ArrayList<>();
    while (chosen.size() < 6) {
      Trait trait = TRAITS.get(random.nextInt(TRAITS.size()));
      if (trait.staysWarm() || random.nextInt(12) == 0) {
        chosen.add(trait);
      }
    }
    return with(chosen.toArray(Trait[]::new));
  }

  /**
   * Classes that extend each other, and whose initialisers print and use each other, in cycles too.
   */
  static Submission tangle(Random random) {
    int classes = 6;
    StringBuilder members = new StringBuilder();
    for (int i = 0; i < classes; i++) {
      String parent = i > 0 && random.nextBoolean() ? " extends C" + random.nextInt(i) : "";
      members.append(
          "static class C%d%s { static int v%1$d = p(\"C%1$d\") + %s; static final int K%1$d = %s;"
              .formatted(i, parent, use(random, classes), use(random, classes)));
      members.append(" static int m%d() { return ++v%1$d; } int one = 1; }\n".formatted(i));
    }
    StringBuilder body = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      body.append("if (n != %d) p(%s);\n".formatted(random.nextInt(3), use(random, classes)));
    }
    return with(warm("a tangle", body.toString(), members.toString()));
  }

  private static String use(Random random, int classes) {
    List<String> forms =
        List.of(
            "C@.v@",
            "C@.v@++",
            "(C@.v@ = n)",
            "C@.K@",
            "C@.m@()",
            "new C@().one",
            "((IntSupplier) C@::m@).getAsInt()",
            "((Supplier<C@>) C@::new).get().one",
            "(C@.class == null ? 1 : new C@[1].length)",
            "n");
    return forms.get(random.nextInt(forms.size())).replace("@", "" + random.nextInt(classes));
  }
}
