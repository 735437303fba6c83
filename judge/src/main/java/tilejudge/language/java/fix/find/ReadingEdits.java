package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.Optional;
import tilejudge.language.edit.Slip;

/** Input that is read in other pieces than it is written in, or not at all. */
final class ReadingEdits {
  /** Before the edits that would make up for an empty line, such as one more turn of a loop. */
  private static final int LEFT_OVER = 9;

  /** Before the edit that would leave a blank one. */
  private static final int PROMPT = 7;

  private final Edits edits;
  private final Code code;

  ReadingEdits(Edits edits) {
    this.edits = edits;
    code = edits.code;
  }

  void at(Node node) {
    if (node.calls("nextLine", "readLine", "readln")
        && node.isRead()
        && code.declarationOf(node).isEmpty()) {
      edits.replace(Slip.READING, 24, node, node.text() + ".trim()");
      node.receiver()
          .filter(ReadingEdits::isScanner)
          .ifPresent(scanner -> restOfLine(node, scanner));
      node.arguments()
          .forEach(prompt -> edits.add(Slip.EXTRA_OUTPUT, PROMPT, edits.change(prompt, "")));
    } else if (node.is(Tree.Kind.NEW_CLASS) && isScanner(node)) {
      edits.replace(Slip.READING, 29, node, node.text() + ".useDelimiter(\"\")");
    } else if (node.isLiteral() && node.parent.is(Tree.Kind.VARIABLE)) {
      triedValue(node);
    }
  }

  private static boolean isScanner(Node value) {
    return value.type.equals("java.util.Scanner");
  }

  /** After a token, the next line that a scanner gives is the rest of that token's. */
  private void restOfLine(Node call, Node scanner) {
    Optional<Node> token =
        call.member().all().stream()
            .filter(other -> other.end <= call.start && other.name().startsWith("next"))
            .filter(
                other ->
                    other.receiver().filter(own -> own.text().equals(scanner.text())).isPresent())
            .max(Comparator.comparingInt(other -> other.end))
            .filter(last -> !last.calls("nextLine"));
    token
        .flatMap(read -> call.around(statement -> statement.parent.holds(read)))
        .flatMap(
            statement ->
                Gap.in(statement.parent).stream()
                    .filter(gap -> statement.equals(gap.next()))
                    .findFirst())
        .ifPresent(
            gap ->
                edits.add(
                    Slip.REST_OF_LINE,
                    LEFT_OVER,
                    edits.insertion(gap, scanner.text() + ".nextLine();")));
  }

  /** A value that was written in to try the program, in place of reading it. */
  private void triedValue(Node literal) {
    String method =
        switch (literal.parent.type) {
          case "int" -> "nextInt";
          case "long" -> "nextLong";
          case "double" -> "nextDouble";
          case Node.STRING -> "next";
          default -> "";
        };
    if (!method.isEmpty() && !literal.text().matches("[-01.L\"]*")) {
      code.variablesAt(literal.parent.parent, literal.parent.start).stream()
          .filter(ReadingEdits::isScanner)
          .forEach(
              scanner ->
                  edits.replace(Slip.READING, 26, literal, scanner.name() + "." + method + "()"));
    }
  }
}
