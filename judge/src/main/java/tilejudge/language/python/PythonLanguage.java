package tilejudge.language.python;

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

/** Python 3. */
public final class PythonLanguage extends ProcessLanguage {
  @Override
  public String name() {
    return "python";
  }

  @Override
  public SourceRules sourceRules() {
    return new PythonSources();
  }

  @Override
  protected String command() {
    return "python3";
  }

  @Override
  protected List<String> packages() {
    return List.of("python3", "python3");
  }

  @Override
  protected Lexer lexer() {
    return PythonSources.LEXER;
  }

  @Override
  protected Builder builder(Sandbox sandbox, Path installed) {
    return new Interpreter(sandbox, installed);
  }

  @Override
  public SourceFile programFor(LimitTrial trial, Path forbiddenFile, int forbiddenPort) {
    String file = HexFormat.of().formatHex(forbiddenFile.toString().getBytes(UTF_8));
    String body =
        switch (trial) {
          case RIGHT_ANSWER -> "";
          case WRONG_ANSWER -> "print(0)";
          case CPU_TIME -> "while time.process_time() < " + LimitTrial.MINUTE + ": pass";
          case WAITING -> "time.sleep(" + LimitTrial.MINUTE + ")";
          case MEMORY -> "block = b'x' * (100 << 20)";
          case OUTPUT -> "print(' ' * (2 << 20))";
          case THREADS ->
              "for _ in range(999): threading.Thread(target=time.sleep, args=["
                  + LimitTrial.MINUTE
                  + "], daemon=True).start()";
          case READING_FILES -> "open(bytes.fromhex('" + file + "'))";
          case NETWORK ->
              "import socket; socket.socket().connect(('127.0.0.1', " + forbiddenPort + "))";
          case PROCESSES -> "os.fork() or os._exit(0)";
          case DISK_SPACE -> "open('big', 'wb').write(bytes(20 << 20))";
        };
    return new SourceFile("main.py", "import os, threading, time\n" + body + "\nprint('ok')\n");
  }
}
