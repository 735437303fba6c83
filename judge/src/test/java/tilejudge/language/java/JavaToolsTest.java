package tilejudge.language.java;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.files.UnusableInputException;
import tilejudge.language.Languages;
import tilejudge.language.SourceFile;
import tilejudge.language.Tool;
import tilejudge.language.Toolchains;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;

/** A teacher's Java programs behind the guard alone. */
@Tag("slow")
class JavaToolsTest {
  /** Each reads the file {@code f}. */
  private static final List<String> READS =
      List.of(
          "new BufferedReader(new FileReader(f)).readLine()",
          "new BufferedReader(new FileReader(new File(f), UTF_8)).readLine()",
          "new String(new FileInputStream(f).readAllBytes())",
          "new Scanner(new BufferedInputStream(new FileInputStream(new File(f)))).nextLine()",
          "new Scanner(new FileReader(f) {}).nextLine()",
          "new Scanner(new File(f)).nextLine()",
          "new Scanner(new File(f), \"UTF-8\").nextLine()",
          "new Scanner(Paths.get(f)).nextLine()",
          "Files.readAllLines(Path.of(f)).get(0)",
          "Files.readString(FileSystems.getDefault().getPath(f))",
          "Files.lines(new File(f).toPath()).findFirst().get()",
          "Files.newBufferedReader(Path.of(f)).readLine()",
          "new String(Files.newInputStream(Path.of(f), READ).readAllBytes())",
          "((Opener<Path, String>) Files::readString).open(Path.of(f))",
          "new Scanner(((Opener<String, Reader>) FileReader::new).open(f)).nextLine()",
          "new File(f).length() == 7 && Files.exists(Path.of(f)) ? \"héllo\" : Files.readString(Path.of(f))");

  /** Each writes {@code s} to the file {@code f}. */
  private static final List<String> WRITES =
      List.of(
          "try (FileWriter w = new FileWriter(f)) { w.write(s); }",
          "new FileWriter(new File(f), true).append(s).close();",
          "try (FileOutputStream o = new FileOutputStream(f)) { o.write(s.getBytes()); }",
          "try (PrintWriter w = new PrintWriter(f)) { w.print(s); }",
          "try (PrintWriter w = new PrintWriter(new File(f), \"UTF-8\")) { w.print(s); }",
          "new PrintStream(f).print(s);",
          "new Formatter(f).format(s).close();",
          "Files.writeString(Path.of(f), s);",
          "Files.write(Path.of(f), new byte[0]); Files.writeString(Path.of(f), s, APPEND);",
          "Files.write(Path.of(f), List.of(s), CREATE, TRUNCATE_EXISTING);",
          "try (Writer w = Files.newBufferedWriter(Path.of(f))) { w.write(s); }",
          "new File(f).getParentFile().mkdirs(); new File(f).createNewFile(); Files.write(Path.of(f), s.getBytes(), WRITE);");

  private static final String SOURCE =
      """
      import static java.nio.charset.StandardCharsets.UTF_8;
      import static java.nio.file.StandardOpenOption.*;
      import java.io.*; import java.nio.file.*; import java.util.*;
      class Main {
        interface Opener<A, B> { B open(A name) throws IOException; }
        static int calls;
        public static void main(String[] a) throws Exception {
          String f = a[1], s = "héllo";
          calls++;
          switch (a[0]) {
            case "read" -> { %s }
            case "write" -> { String folder = f; %s }
            case "exit" -> {
              try (Writer w = new FileWriter(f + File.separator + "late.txt")) { w.write(s); System.exit(41 + calls); }
            }
            case "many" -> { for (int i = 0; i < 2100; i++) Files.createFile(Path.of(f, "f" + i)); }
            case "large" -> { try (PrintStream o = new PrintStream(f + "/f")) { for (int i = 0; i < 70; i++) o.write(new byte[1 << 20]); } }
          }
        }
      }
      """
          .formatted(
              READS.stream()
                  .map(read -> tried("System.out.println(" + read + ".strip());"))
                  .collect(joining("\n")),
              IntStream.range(0, WRITES.size())
                  .mapToObj(
                      i ->
                          tried(
                              "f = folder + File.separator + \""
                                  + nameOf(i)
                                  + "\"; "
                                  + WRITES.get(i)))
                  .collect(joining("\n")));

  private static final Limits WARM = Limits.DEFAULT.withCpu(Duration.ofSeconds(60));

  /** A warm JVM's heap would be larger than this. */
  private static final Limits FRESH = WARM.withHeap(Size.megabytes(100));

  private static Toolchains toolchains;
  private static Tool tool;

  @TempDir Path folder;

  private static String tried(String statements) {
    return "try { " + statements + " } catch (IOException e) { System.out.println(\"refused\"); }";
  }

  private static String nameOf(int write) {
    return "file_" + (char) ('a' + write) + ".txt";
  }

  private static Tool build(String source) {
    return toolchains
        .of(Languages.all().get(0))
        .buildTool(List.of(new SourceFile("Main.java", source)), "the tool");
  }

  @BeforeAll
  static void open() {
    toolchains = Toolchains.withoutOsSandbox();
    tool = build(SOURCE);
  }

  @AfterAll
  static void close() {
    toolchains.close();
  }

  private static Tool.Exit run(
      boolean fresh, String task, Object path, List<Path> readable, List<Path> writable) {
    Tool.Exit exit =
        tool.run(
            "",
            fresh ? FRESH : WARM,
            new Tool.Arguments(List.of(task, path.toString()), readable, writable));
    assertThat(exit.run().fresh()).as(exit.toString()).isEqualTo(fresh);
    return exit;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itReadsTheFilesThatItIsGivenAndNoOthers(boolean fresh) throws IOException {
    Path given = Files.writeString(folder.resolve("given"), "héllo\n");
    Path canary = Files.writeString(folder.resolve("canary"), "héllo\n");
    assertThat(run(fresh, "read", given, List.of(given), List.of()).run().output())
        .isEqualTo("héllo\n".repeat(READS.size()));
    assertThat(run(fresh, "read", canary, List.of(given), List.of(folder)).run().output())
        .isEqualTo("refused\n".repeat(READS.size()));
    // Nor one that an earlier call was given.
    assertThat(run(fresh, "read", given, List.of(), List.of()).run().output())
        .doesNotContain("llo");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itWritesInItsFolderAndNowhereElse(boolean fresh) throws IOException {
    Path own = Files.createDirectory(folder.resolve("own"));
    assertThat(run(fresh, "write", own + "/..", List.of(), List.of(own)).run().output())
        .startsWith("refused\n".repeat(WRITES.size() - 1)); // The last makes folders, in memory.
    assertThat(folder.toFile().list()).containsExactly("own");
    assertThat(run(fresh, "write", own, List.of(), List.of(own)).run().output()).isEmpty();
    for (int i = 0; i < WRITES.size(); i++) {
      assertThat(Files.readString(own.resolve(nameOf(i))).strip())
          .as(WRITES.get(i))
          .isEqualTo("héllo");
    }
  }

  @Test
  void itsScratchFilesAreInMemory() {
    for (String scratch : List.of(".", "/tmp")) {
      assertThat(run(false, "write", scratch, List.of(), List.of()).run().output()).isEmpty();
      assertThat(Path.of(scratch, nameOf(0))).doesNotExist();
    }
  }

  @Test
  void aWarmCallEndsAtExitAndStartsAnewAsAFreshOneDoes() {
    for (boolean fresh : List.of(true, false, false)) {
      assertThat(run(fresh, "exit", folder, List.of(), List.of(folder)).status()).isEqualTo(42);
      assertThat(folder.resolve("late.txt")).isEmptyFile();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"many", "large"})
  void itsFolderIsBounded(String flood) {
    Tool.Arguments arguments =
        new Tool.Arguments(List.of(flood, folder.toString()), List.of(), List.of(folder));
    assertThat(tool.run("", WARM, arguments).run().detail())
        .contains("made more than 2000 files or 64 MB");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"new FileInputStream(\"/dev/stdin\")", "System.in"})
  void theStandardStreamsCanBeOpenedAsFilesAndOnAThread(String input) {
    Tool echo =
        build(
            """
            import java.io.*;
            class Main { public static void main(String[] a) {
              new Thread(() -> { try {
                %s.transferTo(new FileOutputStream(FileDescriptor.out));
              } catch (IOException e) {} }).start();
            } }
            """
                .formatted(input));
    assertThat(echo.run("1 2\n", WARM, Tool.Arguments.NONE).run().output()).isEqualTo("1 2\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          new RandomAccessFile(a[0], "r"); | new java.io.RandomAccessFile
          new FileInputStream(a[0]).getChannel(); | getChannel
          new File(a[0]) {}.exists(); | a subclass of java.io.File
          new File(a[0]).renameTo(new File(a[1])); | renameTo
          java.nio.file.FileSystems.getDefault().provider(); | provider
          """)
  void whatHasNoStandInNeedsTheOsSandbox(String statement, String named) {
    assertThatThrownBy(
            () ->
                build(
                    "import java.io.*; class Main { public static void main(String[] a) throws Exception { "
                        + statement
                        + " } }"))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll("the tool", "OS sandbox", named);
  }
}
