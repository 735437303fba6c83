package tilejudge.language.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilejudge.files.UserCache;
import tilejudge.language.Lexer;
import tilejudge.language.SourceFile;
import tilejudge.language.process.Compiling;
import tilejudge.language.process.NoProgram;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/**
 * The costly headers, compiled once, which saves most of the time that a solution takes to compile.
 * A file is given one only if it includes that header before anything but other standard headers.
 * Those may come in any order, so nothing else changes.
 */
final class PrecompiledHeaders {
  /** GCC takes one for a file. */
  enum Header {
    EVERYTHING("#include <bits/stdc++.h>\n"),
    /**
     * GCC instantiates the templates that a header uses in every compilation, even if it is
     * precompiled. These three, which their guards keep out, have half of them.
     */
    ALL_BUT_THE_DEAREST(
        """
        #define _GLIBCXX_FILESYSTEM 1
        #define _GLIBCXX_FUTURE 1
        #define _GLIBCXX_REGEX 1
        #include <bits/stdc++.h>
        """),
    STREAMS("#include <iostream>\n");

    private final String text;

    Header(String text) {
      this.text = text;
    }
  }

  /** Part of every name that those three declare, and the ways to make a name out of pieces. */
  private static final Pattern MAY_MEET_THE_DEAREST =
      Pattern.compile(
          "(?i)filesystem|future|promise|packaged_task|async|launch|regex|[cs_]match|match_"
              + "|#\\s*+(#|import)|%:|\\\\\\s*?[\r\n]");

  private static final Pattern STANDARD_INCLUDE =
      Pattern.compile(
          "#include<(bits/stdc\\+\\+\\.h|[a-z_]+|(?:std(?:io|lib|int)|string|math|time|ctype|limits)\\.h)>");

  /** Making one costs as much as it saves on a few files, so the first do without. */
  private static final int FILES_TO_PAY_OFF = 3;

  private static final int MOST_LINES_BEFORE = 200;
  private static final int LONGEST_LINE = 200;

  private final Gcc gcc;
  private final List<String> options;
  private final Set<Header> begun = EnumSet.noneOf(Header.class);
  private final Supplier<Path> folder;

  PrecompiledHeaders(Gcc gcc, List<String> options) {
    this.gcc = gcc;
    this.options = options;
    folder =
        Suppliers.memoize(
            () -> UserCache.folder("gcc").orElseGet(gcc.sandbox().temporary()::newFolder));
  }

  /** The precompiled file that suits this source, if one is ready. GCC finds it by its stem. */
  Optional<Path> suiting(SourceFile source) {
    return headerFor(source.text()).map(this::fileOf).filter(Files::exists);
  }

  private Path fileOf(Header header) {
    Path file = folder.get().resolve(gcc.key(options, header.text) + ".h.gch");
    if (!Files.exists(file) && isDue(header, file)) {
      make(header, file);
    }
    return file;
  }

  /**
   * True once at most. Earlier commands count too, each request as a byte of a file, since a
   * student checks one program at a time.
   */
  private synchronized boolean isDue(Header header, Path file) {
    Path requests = file.resolveSibling(file.getFileName() + ".wanted");
    try {
      if (begun.contains(header)
          || Files.size(Files.write(requests, new byte[1], CREATE, APPEND)) < FILES_TO_PAY_OFF) {
        return false;
      }
      Files.delete(requests);
      return begun.add(header);
    } catch (IOException unwritable) {
      return false;
    }
  }

  static Optional<Header> headerFor(String text) {
    Map<Integer, String> lines = new LinkedHashMap<>();
    for (Lexer.Token token : CSources.LEXER.tokens(text)) {
      if (token.line() > MOST_LINES_BEFORE
          || token.column() > LONGEST_LINE
          || !(token.column() == 1 || lines.containsKey(token.line()))) {
        break;
      }
      lines.merge(token.line(), token.text(), String::concat);
    }
    // A backslash could join a line to a comment.
    long plainLines =
        text.lines().limit(MOST_LINES_BEFORE).takeWhile(line -> !line.contains("\\")).count();
    List<String> first = new ArrayList<>();
    for (Map.Entry<Integer, String> line : lines.entrySet()) {
      Matcher include = STANDARD_INCLUDE.matcher(line.getValue());
      if (line.getKey() > plainLines || !include.matches()) {
        break;
      }
      first.add(include.group(1));
    }
    if (!first.contains("bits/stdc++.h")) {
      return Optional.of(Header.STREAMS).filter(any -> first.contains("iostream"));
    }
    boolean includesMore = text.split("include", -1).length - 1 > first.size();
    return Optional.of(
        includesMore || MAY_MEET_THE_DEAREST.matcher(text).find()
            ? Header.EVERYTHING
            : Header.ALL_BUT_THE_DEAREST);
  }

  /** Other threads do without it meanwhile. If this fails, so do all. */
  private void make(Header header, Path file) {
    TemporaryFiles temporary = gcc.sandbox().temporary();
    Path source = temporary.write(header.text.getBytes(UTF_8));
    Path made = temporary.write(new byte[0]);
    List<String> arguments = new ArrayList<>(options);
    Collections.addAll(arguments, "-x", "c++-header", source.toString());
    try {
      if (gcc.run(Compiling.ofTrusted(gcc.sandbox()), arguments, List.of(source), made).status()
          == 0) {
        GccCache.keep(made, file);
      }
    } catch (NoProgram | SandboxException slower) {
      // Every source compiles without it too.
    } finally {
      List.of(source, made).forEach(temporary::discard);
    }
  }
}
