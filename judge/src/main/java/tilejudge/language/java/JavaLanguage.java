package tilejudge.language.java;

import java.nio.file.Path;
import java.util.Optional;
import tilejudge.language.Language;
import tilejudge.language.LimitTrial;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceRules;
import tilejudge.language.Toolchain;
import tilejudge.sandbox.Sandbox;

/** Java, as the JDK that runs the judge compiles it. */
public final class JavaLanguage implements Language {
  static final String NAME = "java";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public SourceRules sourceRules() {
    return new JavaSources();
  }

  @Override
  public Optional<String> ownWall() {
    return Optional.of("api-guard");
  }

  @Override
  public Toolchain start(Sandbox sandbox) {
    return new JavaToolchain(sandbox);
  }

  @Override
  public SourceFile programFor(LimitTrial trial, Path forbiddenFile, int forbiddenPort) {
    String sleep = "try { Thread.sleep(" + LimitTrial.MINUTE + "000); } catch (Exception e) {}";
    String file = "new File(java.net.URI.create(\"" + forbiddenFile.toUri() + "\"))";
    String body =
        switch (trial) {
          case RIGHT_ANSWER -> "";
          case WRONG_ANSWER -> "System.out.print(0);";
          case CPU_TIME ->
              "long t = System.nanoTime(); while (System.nanoTime() - t < "
                  + LimitTrial.MINUTE
                  + "e9) {}";
          case WAITING -> "Thread.sleep(" + LimitTrial.MINUTE + "000);";
          case MEMORY -> "System.err.print(new byte[100 << 20].length);";
          case OUTPUT -> "System.out.print(\" \".repeat(2 << 20));";
          case THREADS ->
              "for (int i = 0; i < 200; i++) new Thread(() -> {" + sleep + "}).start();";
          case READING_FILES -> "new RandomAccessFile(" + file + ", \"r\");";
          case NETWORK -> "new java.net.Socket((String) null, " + forbiddenPort + ");";
          case PROCESSES ->
              "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\").start();";
          case DISK_SPACE ->
              "java.nio.file.Files.write(java.nio.file.Path.of(\"big\"), new byte[20 << 20]);";
        };
    return new SourceFile(
        "Main.java",
        "import java.io.*; class Main { public static void main(String[] a) throws Exception { "
            + body
            + " System.out.println(\"ok\"); } }");
  }
}
