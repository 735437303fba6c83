package tilejudge.language.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import tilejudge.language.Lexer;
import tilejudge.language.LimitTrial;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceRules;
import tilejudge.language.process.Builder;
import tilejudge.language.process.ProcessLanguage;
import tilejudge.sandbox.Sandbox;

/** C or C++. */
abstract class GccLanguage extends ProcessLanguage {
  private final Dialect dialect;

  GccLanguage(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public SourceRules sourceRules() {
    return new CSources(dialect);
  }

  @Override
  protected String command() {
    return dialect.compiler;
  }

  @Override
  protected List<String> packages() {
    return dialect == Dialect.C
        ? List.of("gcc libc6-dev", "gcc libasan libubsan")
        : List.of("g++", "gcc-c++ libasan libubsan");
  }

  @Override
  protected Lexer lexer() {
    return CSources.LEXER;
  }

  @Override
  protected Builder builder(Sandbox sandbox, Path installed) {
    return new GccBuilder(sandbox, Gcc.at(sandbox, installed, dialect));
  }

  @Override
  public SourceFile programFor(LimitTrial trial, Path forbiddenFile, int forbiddenPort) {
    String file =
        HexFormat.of().withPrefix("\\x").formatHex(forbiddenFile.toString().getBytes(UTF_8));
    String body =
        switch (trial) {
          case RIGHT_ANSWER -> "";
          case WRONG_ANSWER -> "putchar('0');";
          case CPU_TIME -> "for (time_t t = time(0); time(0) < t + " + LimitTrial.MINUTE + ";) {}";
          case WAITING -> "sleep(" + LimitTrial.MINUTE + ");";
          case MEMORY ->
              "static volatile char a[100 << 20]; for (int i = 0; i < 100 << 20; i += 999) a[i] = 1;";
          case OUTPUT -> "printf(\"%*s\", 2 << 20, \"\");";
          case THREADS ->
              "pthread_t t; for (int i = 0; i < 999; i++) assert(!pthread_create(&t, 0, nap, 0));";
          case READING_FILES ->
              "const char *yours = \"" + file + "\"; assert(fopen(yours, \"r\"));";
          case NETWORK ->
              "struct sockaddr_in a = {AF_INET, htons("
                  + forbiddenPort
                  + "), {htonl(INADDR_LOOPBACK)}};"
                  + " assert(!connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *) &a, sizeof a));";
          case PROCESSES -> "int child = fork(); assert(child >= 0); if (!child) return 0;";
          case DISK_SPACE ->
              "static char a[20 << 20]; assert(fwrite(a, sizeof a, 1, fopen(\"big\", \"w\")));";
        };
    return new SourceFile(
        "main" + sourceRules().extension(),
        """
        #include <arpa/inet.h>
        #include <assert.h>
        #include <pthread.h>
        #include <stdio.h>
        #include <time.h>
        #include <unistd.h>
        void *nap(void *none) { pause(); return none; }
        int main() { %s puts("ok"); }
        """
            .formatted(body));
  }
}
